//! Which straight edges cross.

use crate::draw::Point;

pub fn cross(points: &[Point], one: [usize; 2], other: [usize; 2]) -> bool {
    let splits = |[from, to]: [usize; 2], ends: [usize; 2]| {
        let aside = (points[to] - points[from]).turned();
        aside.dot(points[ends[0]] - points[from]) * aside.dot(points[ends[1]] - points[from])
            < -1e-6
    };
    splits(one, other) && splits(other, one)
}

pub fn crossings(points: &[Point], edges: &[[usize; 2]]) -> usize {
    let crossed = |edge| edges.iter().filter(|&&other| cross(points, edge, other)).count();
    edges.iter().copied().map(crossed).sum::<usize>() / 2
}
