use super::questions::{Form, Kind};
use super::*;
use crate::worlds::random::Random;

fn course(pairs: &[(&str, &str)]) -> Result<Course> {
    Course::new(&pairs.iter().copied().collect())
}

fn score(course: &Course) -> (u32, u32, bool) {
    let feedback = course.feedback(0).unwrap();
    let Score { score, max, .. } = feedback.score.unwrap();
    (score, max, feedback.done)
}

#[test]
fn every_question_has_one_right_choice_and_lessons_that_open() {
    for (kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..12).map(move |seed| (kind, seed))) {
        let question = kind.set(&mut Random::new(seed), seed % 2 == 0);
        let at = format!("{} {seed}", kind.name);
        assert!(question.judge(&question.key).right && !question.judge("").right, "{at}");
        if let Form::Choice { choices } = &question.form {
            assert!(choices.len() >= 2, "{at}");
            assert_eq!(choices.iter().filter(|it| question.judge(it).right).count(), 1, "{at}");
        }
        for shot in [question.asked.clone(), question.judge("B A").shown] {
            let is_program = shot.lesson.contains_key("code");
            let opened = crate::lessons::open(&shot.lesson.iter().collect());
            assert!(is_program || opened.is_ok(), "{at}: {:?}", opened.err());
        }
    }
}

#[test]
fn an_answer_may_be_spelt_in_any_way() {
    let times = Kind::named("times").unwrap().set(&mut Random::new(1), true);
    let (discovery, finish) = times.key.split_once('/').unwrap();
    assert!(times.judge(&format!(" 0{discovery}，{finish} ")).right);
    let order = Kind::named("visit-order").unwrap().set(&mut Random::new(1), true);
    assert!(order.judge(&order.key.to_lowercase().replace(' ', ", ")).right);
}

#[test]
fn unfinished_work_is_short_of_the_whole_maximum() {
    let text = r#"{"v":1,"stops":[{"note":"Read"},{"ask":["calls","calls"]},
        {"lesson":{"rows":"1","cols":"3","practice":""}}]}"#;
    let with = |answers: &str| course(&[("course", text), ("answers", answers)]).unwrap();
    let key = with("{}").tasks[1].question(0).unwrap().key;
    assert_eq!(score(&with("{}")), (0, 30, false));
    let begun = format!(r#""0":{{"left":true}},"1":{{"said":"{key}"}},"2":{{"said":"99"}}"#);
    assert_eq!(
        score(&with(&format!(r#"{{{begun},"3":{{"work":{{"moves":"1"}}}}}}"#))),
        (10, 30, false)
    );
    let moves = crate::judge::write_moves(&[1, 2].map(crate::judge::Move::Go));
    assert_eq!(
        score(&with(&format!(r#"{{{begun},"3":{{"work":{{"moves":"{moves}"}}}}}}"#))),
        (20, 30, true)
    );
}

#[test]
fn a_bad_course_is_refused_by_its_cause() {
    let code = |text| course(&[("course", text)]).err().unwrap().code();
    assert_eq!(code(r#"{"v":1,"stops":[{"ask":["#), "course-damaged");
    assert_eq!(code(r#"{"v":2,"parts":[]}"#), "course-newer");
    assert_eq!(code(r#"{"v":1,"stops":[]}"#), "bad-number");
    assert_eq!(code(r#"{"v":1,"stops":[{"ask":["riddle"]}]}"#), "bad-choice");
    assert_eq!(code(r#"{"v":1,"stops":[{"lesson":{"lesson":"course"}}]}"#), "course-nested");
}
