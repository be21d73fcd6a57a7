//! Short messages that go away by themselves.

use std::collections::VecDeque;

const TOAST_SECONDS: f32 = 2.0;
const ERROR_SECONDS: f32 = 3.0;

/// Messages that show one after another, each for its own time.
#[derive(Debug)]
pub struct MessageQueue<T = String> {
    waiting: VecDeque<(T, f32)>,
    is_first_begun: bool,
}

impl<T> Default for MessageQueue<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), is_first_begun: false }
    }
}

impl<T: Clone + PartialEq> MessageQueue<T> {
    pub fn push(&mut self, message: T, seconds: f32) {
        if self.waiting.iter().all(|(queued, _)| *queued != message) {
            self.waiting.push_back((message, seconds));
        }
    }

    /// Before all others, which go on afterwards.
    pub fn push_first(&mut self, message: T, seconds: f32) {
        self.waiting.retain(|(queued, _)| *queued != message);
        self.waiting.push_front((message, seconds));
        self.is_first_begun = false;
    }

    /// Returns the message whose turn has just come.
    pub fn advance(&mut self, dt: f32) -> Option<T> {
        let (message, seconds) = self.waiting.front_mut()?;
        let begun = (!self.is_first_begun).then(|| message.clone());
        *seconds -= dt;
        self.is_first_begun = *seconds > 0.0;
        if !self.is_first_begun {
            self.waiting.pop_front();
        }
        begun
    }

    pub fn showing(&self) -> Option<&T> {
        self.waiting.front().map(|(message, _)| message)
    }
}

#[derive(Debug, Default)]
pub struct Toasts {
    pub messages: MessageQueue,
    pub errors: MessageQueue,
}

impl Toasts {
    pub fn show(&mut self, text: String) {
        self.messages.push(text, TOAST_SECONDS);
    }

    /// In place of older messages.
    pub fn show_now(&mut self, text: String) {
        self.messages = MessageQueue::default();
        self.show(text);
    }

    pub fn show_error(&mut self, text: String) {
        self.errors.push(text, ERROR_SECONDS);
    }

    pub fn advance(&mut self, dt: f32) {
        self.messages.advance(dt);
        self.errors.advance(dt);
    }
}
