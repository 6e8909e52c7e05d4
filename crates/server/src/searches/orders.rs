//! Work that can't be shortened, and so may outlast the request for it.
//!
//! A visitor who has waited too long is told that the computer is busy, and asks again. Their work
//! keeps its place meanwhile, so it gets done however busy the server is. Whoever asks for the same
//! work shares it, which is how a class waits only once for a balanced opening.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{Busy, PATIENCE};
use crate::limits::log;

/// Work that nobody has asked for in this long is given up. A page asks again within two seconds.
const UNWANTED: Duration = Duration::from_secs(5);
const MOST_ORDERS: usize = 1024;

/// Where the answer to a job is put, and where it is waited for.
type Order<A> = watch::Sender<Option<A>>;
type Answers<A> = watch::Receiver<Option<A>>;
type Open<J, A> = Vec<(J, Order<A>)>;

pub(super) struct Orders<J, A>(Arc<Mutex<Open<J, A>>>);

impl<J, A> Orders<J, A>
where
    J: PartialEq + Send + 'static,
    A: Clone + Send + Sync + 'static,
{
    pub(super) fn new() -> Self {
        Self(Arc::default())
    }

    /// The answer to `job`. Unless that is under way already, `work` is started for it.
    pub(super) async fn answer(
        &self,
        job: J,
        work: impl Future<Output = Result<A, Busy>> + Send + 'static,
    ) -> Result<A, Busy> {
        let (order, mut answers) = self.find_or_start(job, work)?;
        let Ok(Ok(answer)) = timeout(PATIENCE, answers.wait_for(Option::is_some)).await else {
            log::reached("waiting for a search");
            return Err(Busy);
        };
        self.close(&order);
        answer.clone().ok_or(Busy)
    }

    fn find_or_start(
        &self,
        job: J,
        work: impl Future<Output = Result<A, Busy>> + Send + 'static,
    ) -> Result<(Order<A>, Answers<A>), Busy> {
        let mut orders = self.orders();
        if let Some((_, order)) = orders.iter().find(|(own, _)| *own == job) {
            return Ok((order.clone(), order.subscribe()));
        }
        if orders.len() >= MOST_ORDERS {
            log::reached("searches that are waiting");
            return Err(Busy);
        }
        let (order, answers) = watch::channel(None);
        orders.push((job, order.clone()));
        tokio::spawn(Self(Arc::clone(&self.0)).fill(order.clone(), work));
        Ok((order, answers))
    }

    async fn fill(self, order: Order<A>, work: impl Future<Output = Result<A, Busy>>) {
        let answer = tokio::select! {
            answer = work => answer.ok(),
            () = goes_unwanted(&order) => None,
        };
        if answer.is_some() {
            order.send_replace(answer);
            goes_unwanted(&order).await;
        }
        self.close(&order);
    }

    fn close(&self, order: &Order<A>) {
        self.orders()
            .retain(|(_, other)| !other.same_channel(order));
    }

    fn orders(&self) -> MutexGuard<'_, Open<J, A>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn goes_unwanted<A>(order: &watch::Sender<A>) {
    loop {
        order.closed().await;
        sleep(UNWANTED).await;
        if order.is_closed() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn slowly(answer: u8) -> Result<u8, Busy> {
        sleep(PATIENCE * 3).await;
        Ok(answer)
    }

    #[tokio::test(start_paused = true)]
    async fn work_that_outlasts_several_requests_is_done_once_for_whoever_keeps_asking() {
        let (orders, mut answers) = (Orders::new(), Vec::new());
        for attempt in 1..=3 {
            answers.push(orders.answer("review", slowly(attempt)).await.ok());
            sleep(Duration::from_secs(2)).await;
        }
        assert_eq!(answers, [None, None, Some(1)]);
        assert!(orders.orders().is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn work_is_given_up_when_nobody_asks_again() {
        let orders = Orders::new();
        assert!(orders.answer("review", slowly(1)).await.is_err());
        sleep(UNWANTED * 2).await;
        assert!(orders.orders().is_empty());
    }
}
