//! How old the server's last reading of the clocks is.

use std::time::Instant;

/// A reading may be handled late, as after Ctrl-Z. Its lateness shows against the quickest one so far.
pub(super) struct Reading {
    origin: Instant,
    /// The least that the time since then has been ahead of a reading's, in milliseconds.
    lead: Option<i128>,
    taken: Instant,
    late: u64,
    /// Its age when the connection was lost.
    stopped: Option<u64>,
}

impl Reading {
    pub(super) fn new() -> Self {
        Self {
            origin: Instant::now(),
            lead: None,
            taken: Instant::now(),
            late: 0,
            stopped: None,
        }
    }

    /// Takes a reading that the server made `at` that time, if it says.
    pub(super) fn take(&mut self, at: Option<u64>) {
        let now = self.origin.elapsed();
        self.take_with_lead(at.map(|at| now.as_millis() as i128 - i128::from(at)));
    }

    fn take_with_lead(&mut self, lead: Option<i128>) {
        let least = [self.lead, lead].into_iter().flatten().min();
        let late = lead.zip(least).map_or(0, |(lead, least)| lead - least);
        *self = Self {
            origin: self.origin,
            lead: least,
            late: late as u64,
            ..Self::new()
        };
    }

    /// Without a connection nobody here knows whether time is running, so the clocks stand still.
    pub(super) fn stop(&mut self) {
        self.stopped = Some(self.age());
    }

    /// In milliseconds.
    pub(super) fn age(&self) -> u64 {
        let running = || self.late + self.taken.elapsed().as_millis() as u64;
        self.stopped.unwrap_or_else(running)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_is_as_late_as_it_is_slower_than_the_quickest() {
        let mut reading = Reading::new();
        let leads = [Some(-500), Some(-520), None, Some(5480), Some(-510)];
        let lateness = leads.map(|lead| {
            reading.take_with_lead(lead);
            reading.late
        });
        assert_eq!(lateness, [0, 0, 0, 6000, 10]);
    }
}
