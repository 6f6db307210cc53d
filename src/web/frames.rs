//! The frame loop of one element: at most one pending request, and none while there is nothing to
//! show. It draws, and then tells JavaScript, which updates the words.

use super::canvas::Canvas;
use crate::player::Player;
use js_sys::Function;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

pub struct Screen {
    pub player: Player,
    pub stage: Option<Canvas>,
    pub tree: Option<Canvas>,
    visible: bool,
    pending: Option<i32>,
    /// When the last frame of this stretch of playback was.
    last_time: Option<f64>,
    callback: Closure<dyn FnMut(f64)>,
}

impl Screen {
    /// `on_frame` is called after each frame, with whether playback has just ended.
    pub fn new(on_frame: Function) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|screen: &Weak<RefCell<Self>>| {
            let screen = screen.clone();
            let callback = Closure::new(move |time: f64| {
                // The borrow ends before JavaScript runs, because a listener may call back in.
                let ended = screen.upgrade().map(|screen| screen.borrow_mut().frame(time));
                if let Some(ended) = ended {
                    let _ = on_frame.call1(&JsValue::NULL, &ended.into());
                }
            });
            let player = Player::default();
            RefCell::new(Self {
                player,
                stage: None,
                tree: None,
                visible: false,
                pending: None,
                last_time: None,
                callback,
            })
        })
    }

    fn frame(&mut self, time: f64) -> bool {
        self.pending = None;
        let ended = self.player.tick((time - self.last_time.unwrap_or(time)) / 1000.0);
        self.paint();
        self.last_time = None;
        if self.player.is_playing() {
            self.request();
            self.last_time = self.pending.map(|_| time);
        }
        ended
    }

    pub fn paint(&mut self) {
        let (Some(lesson), scene) = (self.player.lesson(), self.player.scene()) else { return };
        if let Some(stage) = &mut self.stage {
            lesson.draw(stage.begin(), &scene);
        }
        if let (Some(canvas), Some(tree)) = (&mut self.tree, lesson.tree(scene.step)) {
            let area = canvas.area;
            tree.draw(canvas.begin(), area, scene.pointed);
        }
    }

    pub fn request(&mut self) {
        if self.pending.is_none() && self.visible && self.player.lesson().is_some() {
            let callback = self.callback.as_ref().unchecked_ref();
            self.pending =
                web_sys::window().and_then(|it| it.request_animation_frame(callback).ok());
        }
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
        if visible { self.request() } else { self.cancel() }
    }

    fn cancel(&mut self) {
        self.last_time = None;
        if let (Some(request), Some(window)) = (self.pending.take(), web_sys::window()) {
            let _ = window.cancel_animation_frame(request);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.cancel();
    }
}
