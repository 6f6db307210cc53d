//! A judge that lists every legal order by playing out the textbook algorithms.

use super::Case;
use crate::Algorithm;

impl Case {
    pub fn legal_orders(&self) -> Vec<Vec<u32>> {
        let mut orders = Vec::new();
        match self.algorithm {
            Algorithm::Dfs | Algorithm::Bfs => self.branch(vec![0], vec![0], &mut orders),
            _ => orders.push(self.stack_order()),
        }
        orders
    }

    /// Tries each neighbour of the top of the call stack, or of the front of the queue.
    fn branch(&self, order: Vec<u32>, mut waiting: Vec<u32>, orders: &mut Vec<Vec<u32>>) {
        if waiting.is_empty() || order.iter().any(|node| self.goals.contains(node)) {
            return orders.push(order);
        }
        let place = if self.algorithm == Algorithm::Dfs { waiting.len() - 1 } else { 0 };
        let list = &self.lists[waiting[place] as usize];
        let is_choice = |&i: &usize| !order.contains(&list[i]) && !list[..i].contains(&list[i]);
        let choices: Vec<_> = (0..list.len()).filter(is_choice).map(|i| list[i]).collect();
        if choices.is_empty() {
            waiting.remove(place);
            return self.branch(order, waiting, orders);
        }
        for &next in &choices[..if self.strict { 1 } else { choices.len() }] {
            let longer = |nodes: &[u32]| [nodes, &[next]].concat();
            self.branch(longer(&order), longer(&waiting), orders);
        }
    }

    fn stack_order(&self) -> Vec<u32> {
        let (mut order, mut stack) = (Vec::new(), vec![0]);
        while let Some(node) = stack.pop() {
            if order.contains(&node) {
                continue;
            }
            order.push(node);
            if self.goals.contains(&node) {
                break;
            }
            for next in &self.lists[node as usize] {
                if self.algorithm == Algorithm::Stack || !stack.contains(next) {
                    stack.push(*next);
                }
            }
        }
        order
    }

    /// The place and the name of the first mistake.
    pub fn first_mistake(&self, visits: &[u32]) -> Option<(usize, &'static str)> {
        let orders = self.legal_orders();
        if orders.iter().any(|order| order == visits) {
            return None;
        }
        let shared =
            |order: &Vec<u32>| order.iter().zip(visits).take_while(|(a, b)| a == b).count();
        let index = orders.iter().map(shared).max().unwrap();
        let Some(node) = visits.get(index) else { return Some((index, "stopped-early")) };
        let before = &visits[..index];
        let loose = Self { strict: false, ..self.clone() }.legal_orders();
        let is_loosely_legal = loose.iter().any(|order| order.starts_with(&visits[..=index]));
        let is_led_to = before.iter().any(|&from| self.lists[from as usize].contains(node));
        let mistakes = [
            (index == 0, "wrong-start"),
            (before.iter().any(|node| self.goals.contains(node)), "ran-past-goal"),
            (before.contains(node), "revisit"),
            (!is_led_to, "not-adjacent"),
            (!is_loosely_legal && self.algorithm == Algorithm::Dfs, "returned-early"),
            (!is_loosely_legal && self.algorithm == Algorithm::Bfs, "out-of-turn"),
            (true, "wrong-order"),
        ];
        mistakes.into_iter().find_map(|(applies, name)| applies.then_some((index, name)))
    }
}
