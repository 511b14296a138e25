//! A number that knows whether anything else has turned on it.

/// No rule gets at the number but through these methods, so one that was never looked at had no bearing on the step.
#[derive(Clone, Copy)]
pub struct Watched {
    value: i32,
    is_ignored: bool,
    was_looked_at: bool,
}

impl Watched {
    pub fn new(value: i32) -> Self {
        Self { value, is_ignored: false, was_looked_at: false }
    }

    /// The number, for a rule that may do anything with it.
    #[inline(always)]
    pub fn look(&mut self) -> &mut i32 {
        self.was_looked_at = true;
        &mut self.value
    }

    /// Changes the number, by a rule that changes nothing else.
    #[inline(always)]
    pub fn update(&mut self, rule: impl FnOnce(i32) -> i32) {
        if !self.is_ignored {
            self.value = rule(self.value);
        }
    }

    /// Skips every update from now on, and so its rolls too.
    pub fn ignore(&mut self) {
        self.is_ignored = true;
    }

    pub fn was_looked_at(self) -> bool {
        self.was_looked_at
    }

    /// The number, for a scene. Rules must not call this.
    pub fn into_inner(self) -> i32 {
        self.value
    }
}
