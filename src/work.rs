//! Long work in slices.
//!
//! A solver is an `async fn` that reads like an ordinary loop and now and then awaits
//! [`Pace::spend`]. The page polls it between frames as a [`Job`], and cancels it by dropping it.
//! Everyone else runs it to the end with [`finish`]. There is no runtime and no waker.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Rooms' worth of work between two pauses: about a millisecond.
pub const SLICE: usize = 50_000;

/// Tells a solver when to pause, and hears how far it has come.
#[derive(Default)]
pub struct Pace {
    spent: Cell<usize>,
    progress: Cell<f64>,
}

impl Pace {
    /// Records `rooms` of work, and pauses if that completes a slice.
    pub fn spend(&self, rooms: usize) -> impl Future<Output = ()> {
        self.spent.set(self.spent.get() + rooms);
        poll_fn(|_| {
            if self.spent.get() < SLICE {
                return Poll::Ready(());
            }
            self.spent.set(0);
            Poll::Pending
        })
    }

    /// Ends the slice now.
    pub fn pause(&self) -> impl Future<Output = ()> {
        self.spend(SLICE)
    }

    pub fn report(&self, done: usize, total: usize) {
        self.progress.set(done as f64 / total.max(1) as f64);
    }
}

/// Work in progress, of a type that need not be named.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

fn poll<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs a solver to its end.
pub fn finish<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::default();
    let mut future = pin!(work(&pace));
    loop {
        if let Some(result) = poll(future.as_mut()) {
            return result;
        }
    }
}

/// A solver that is run one slice at a time.
pub struct Job<T> {
    future: Pending<'static, T>,
    pace: Rc<Pace>,
}

impl<T> Job<T> {
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'static) -> Self {
        let pace = Rc::new(Pace::default());
        let shared = Rc::clone(&pace);
        Self { future: Box::pin(async move { work(&shared).await }), pace }
    }

    /// Does one slice. Once this has given the result, the job is spent.
    pub fn advance(&mut self) -> Option<T> {
        poll(self.future.as_mut())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pace.progress.get()
    }
}
