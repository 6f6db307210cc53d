//! A value that changes now and then, and what it was at any step.

pub(crate) struct History<T>(Vec<(u32, T)>);

impl<T> Default for History<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> History<T> {
    /// From `step` on, the value is `value`. Steps must be given in order.
    pub fn set(&mut self, step: u32, value: T) {
        self.0.push((step, value));
    }

    /// The changes made by `step`, oldest first, each with its step.
    pub fn until(&self, step: u32) -> &[(u32, T)] {
        &self.0[..self.0.partition_point(|change| change.0 <= step)]
    }

    pub fn at(&self, step: u32) -> Option<&T> {
        self.until(step).last().map(|change| &change.1)
    }
}
