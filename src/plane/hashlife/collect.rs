//! Garbage collection: mark what is needed, then slide it to the front of the pools.
//! The time goes with what is kept, not with what is dropped.

use super::memo::Fact;
use super::pool::{EMPTY, Id, TAG_BIT};
use super::store::{Quad, Store, hash_quad};

/// A set of ids of one pool, which can also say how many of them are smaller than a given one.
struct Marks {
    bits: Vec<u64>,
    before: Vec<Id>,
}

impl Marks {
    fn new(len: usize) -> Self {
        let mut bits = vec![0; len.div_ceil(64)];
        bits[0] = 1 << EMPTY;
        Self {
            bits,
            before: Vec::new(),
        }
    }

    fn count(&mut self) {
        let mut sum = 0;
        let running = self.bits.iter().map(|word| {
            sum += word.count_ones();
            sum - word.count_ones()
        });
        self.before = running.collect();
    }

    fn rank(&self, index: Id) -> Id {
        let word = index as usize / 64;
        self.before[word] + (self.bits[word] & ((1 << (index % 64)) - 1)).count_ones()
    }

    /// The marked ids but [`EMPTY`], rising.
    fn ids(&self) -> impl Iterator<Item = Id> {
        let ids = (0..)
            .step_by(64)
            .zip(&self.bits)
            .flat_map(|(first, &word)| {
                let rest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
                let suffixes =
                    std::iter::successors(Some(word), rest).take_while(|&bits| bits != 0);
                suffixes.map(move |bits| first + bits.trailing_zeros())
            });
        ids.skip(1)
    }
}

/// The marks of nodes, then of leaves.
struct Marker([Marks; 2]);

impl Marker {
    fn mark(&mut self, store: &Store, id: Id) {
        let (marks, index) = (&mut self.0[usize::from(id >= TAG_BIT)], id & !TAG_BIT);
        let (word, bit) = (&mut marks.bits[index as usize / 64], 1 << (index % 64));
        if *word & bit == 0 {
            *word |= bit;
            if id < TAG_BIT {
                store
                    .quad(id)
                    .into_iter()
                    .for_each(|quarter| self.mark(store, quarter));
            }
        }
    }

    fn renumbered(&self, id: Id) -> Id {
        self.0[usize::from(id >= TAG_BIT)].rank(id & !TAG_BIT) | id & TAG_BIT
    }
}

/// Keeps only `root` and the facts of `progress`. Returns the root's new id.
pub fn collect(store: &mut Store, root: Id, progress: &[Fact]) -> Id {
    store.memo.clear(&mut store.room);
    let mut marker = Marker([store.nodes.len(), store.leaves.len()].map(Marks::new));
    marker.mark(store, root);
    for fact in progress {
        for &id in fact.quad.iter().chain([&fact.result]) {
            marker.mark(store, id);
        }
    }

    marker.0.iter_mut().for_each(Marks::count);
    let [nodes, leaves] = &marker.0;
    let renumbered = |quad: Quad| quad.map(|id| marker.renumbered(id));
    store.leaves.retain(leaves.ids(), &mut store.room, |_| {});
    store.nodes.retain(nodes.ids(), &mut store.room, |node| {
        node.quad = renumbered(node.quad)
    });
    for &Fact {
        quad,
        power,
        result,
    } in progress
    {
        let (quad, result) = (renumbered(quad), marker.renumbered(result));
        let hash = hash_quad(&quad);
        if store.memo.get(&quad, power, hash).is_none() {
            // A fact that there is no room for is worked out again.
            let _ = store.memo.insert(
                Fact {
                    quad,
                    power,
                    result,
                },
                hash,
                &mut store.room,
            );
        }
    }
    marker.renumbered(root)
}
