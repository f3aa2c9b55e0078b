//! One iteration of IDA*, on any number of threads.
//!
//! The frontier is cut into shares that depend on the board alone, and threads take them in order.
//! The result is that of one thread going through them: the first share with a solution wins, and
//! only the nodes of the shares up to it count, against the budget too.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard};

use super::batch::BatchHeuristic;
use super::dfs::{BatchedDfs, Progress, Rules};
use super::frontier::{Edge, Part};
use super::node::Node;
use crate::event::{Event, Observer};
use crate::memory;
use crate::threads::ThreadBudget;

/// The most shares, and about the fewest nodes that make one worth the start of a thread.
const SHARES: u64 = 1024;
const SHARE_NODES: u64 = 1 << 16;

pub struct Iteration<'a, 'o, H: BatchHeuristic> {
    pub rules: Rules<'a, H>,
    pub threads: &'a ThreadBudget,
    pub observer: &'a Observer<'o>,
    /// The nodes that the search has made so far, and may make in all.
    pub nodes: u64,
    pub max_nodes: u64,
    /// A guess at the nodes of this iteration.
    pub expected: u64,
    /// How many cut-off nodes may be kept for a new frontier. With 0, none are gathered.
    pub room: usize,
}

pub enum Ending<S> {
    Found(Node<S>),
    /// There is no solution within the bound, and this is all that was cut off.
    Gathered(Vec<Part<S>>),
    /// The same, but there was no room or no memory for that.
    Exhausted,
    /// By the budget or the caller.
    Stopped,
}

/// What came of a share that was searched to its end, or to a goal.
struct Share<S> {
    nodes: u64,
    goal: Option<Node<S>>,
    cut_off: Part<S>,
}

/// What the threads have done so far.
struct Tally<S> {
    shares: Mutex<Vec<Option<Share<S>>>>,
    /// No later share is needed.
    last: AtomicUsize,
    /// The nodes of all shares, for the caller's progress only.
    nodes: AtomicU64,
    cut_off: AtomicUsize,
}

impl<S> Tally<S> {
    fn shares(&self) -> MutexGuard<'_, Vec<Option<Share<S>>>> {
        self.shares.lock().expect("no thread panics with it")
    }
}

impl<H: BatchHeuristic> Iteration<'_, '_, H> {
    /// The nodes that the search has made when this is over, and how it ended.
    pub fn run(&self, dfs: &mut BatchedDfs<H>) -> (u64, Ending<H::State>) {
        let edges = &self.rules.frontier.edges;
        let count = (self.expected / SHARE_NODES).clamp(1, SHARES) as usize;
        let shares: Vec<_> = edges
            .chunks(edges.len().div_ceil(count).min(u16::MAX.into()))
            .collect();
        let tally = Tally {
            shares: Mutex::new(shares.iter().map(|_| None).collect()),
            last: AtomicUsize::new(shares.len() - 1),
            nodes: AtomicU64::new(self.nodes),
            cut_off: AtomicUsize::new(0),
        };
        if let [only] = shares[..] {
            self.search(dfs, 0, only, &tally);
        } else {
            let next = AtomicUsize::new(0);
            self.threads.share(|| {
                let index = next.fetch_add(1, Relaxed);
                index <= tally.last.load(Relaxed) && {
                    let dfs = &mut BatchedDfs::new(self.rules.frontier.node(&edges[0]));
                    self.search(dfs, index, shares[index], &tally);
                    !self.observer.must_stop()
                }
            });
        }

        let (mut nodes, mut cut_off) = (self.nodes, Vec::new());
        for share in std::mem::take(&mut *tally.shares()) {
            match share {
                None if self.observer.must_stop() => {
                    return (tally.nodes.load(Relaxed), Ending::Stopped);
                }
                Some(share) if nodes + share.nodes <= self.max_nodes => {
                    nodes += share.nodes;
                    match share.goal {
                        Some(goal) => return (nodes, Ending::Found(goal)),
                        None => cut_off.push(share.cut_off),
                    }
                }
                _ => return (self.max_nodes, Ending::Stopped),
            }
        }
        if tally.cut_off.load(Relaxed) < self.room {
            (nodes, Ending::Gathered(cut_off))
        } else {
            (nodes, Ending::Exhausted)
        }
    }

    /// Whether the new frontier may grow on, and take room for `more` nodes now. Once the answer is
    /// no it stays no, and the search goes on from the old frontier.
    fn may_gather(&self, tally: &Tally<H::State>, more: usize) -> bool {
        // A node has up to three edges. The vectors may double, and the edges are copied to be sorted.
        let bytes_a_node = 2 * (size_of::<Node<H::State>>() + 3 * size_of::<Edge>());
        let gathered = tally.cut_off.load(Relaxed);
        let may = gathered < self.room
            && memory::can_spare((gathered + more).saturating_mul(bytes_a_node));
        if !may {
            tally.cut_off.fetch_max(self.room, Relaxed);
        }
        may
    }

    /// Searches a share and enters it in the tally, unless it turns out not to be needed.
    fn search(
        &self,
        dfs: &mut BatchedDfs<H>,
        index: usize,
        edges: &[Edge],
        tally: &Tally<H::State>,
    ) {
        let mut share = Share {
            nodes: 0,
            goal: None,
            cut_off: Part::default(),
        };
        if self.room > 0 {
            let nodes = self.expected * edges.len() as u64 / self.rules.frontier.edges.len() as u64;
            let nodes = nodes.min(self.room as u64) as usize;
            if self.may_gather(tally, nodes) {
                share.cut_off.nodes.reserve(nodes);
                share.cut_off.edges.reserve(nodes);
            }
        }
        // Earlier shares that are still running would only add to this.
        let before: u64 = tally.shares()[..index]
            .iter()
            .flatten()
            .map(|share| share.nodes)
            .sum();
        dfs.clear();
        loop {
            let (gathering, gathered) = (self.may_gather(tally, 0), share.cut_off.nodes.len());
            let (nodes, progress) =
                dfs.run(&self.rules, edges, gathering.then_some(&mut share.cut_off));
            tally
                .cut_off
                .fetch_add(share.cut_off.nodes.len() - gathered, Relaxed);
            share.nodes += nodes;
            let nodes = tally.nodes.fetch_add(nodes, Relaxed) + nodes;
            self.observer.tell(Event::Searching {
                lower_bound: self.rules.lower_bound,
                nodes,
            });
            if self.nodes + before + share.nodes > self.max_nodes {
                tally.last.fetch_min(index, Relaxed);
                return;
            }
            match progress {
                Progress::Paused
                    if self.observer.must_stop() || index > tally.last.load(Relaxed) =>
                {
                    return;
                }
                Progress::Paused => {}
                Progress::Exhausted => break,
                Progress::Found(goal) => {
                    tally.last.fetch_min(index, Relaxed);
                    share.goal = Some(goal);
                    break;
                }
            }
        }
        tally.shares()[index] = Some(share);
    }
}
