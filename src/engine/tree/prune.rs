//! Keeps the tree within its room, however long the search and the game go on.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::Tree;

impl Tree<'_> {
    /// Makes sure that one more position's moves fit.
    #[inline(always)]
    pub(super) fn make_room(&mut self) {
        if self.nodes.len() + 81 > self.room {
            // A visit adds about eight nodes, so the first pass is nearly always enough.
            let mut visits = 4.0;
            while self.nodes.len() > self.room / 2 {
                self.forget_replies_below(visits);
                visits *= 2.0;
            }
        }
    }

    /// Drops all that the game has left behind, and the replies to moves with fewer visits.
    ///
    /// What stays slides to the front, in the order in which it lies, so no second tree is needed.
    #[cold]
    fn forget_replies_below(&mut self, visits: f32) {
        self.nodes[0] = self.nodes[self.root];
        self.root = 0;
        let mut waiting = BinaryHeap::from([Reverse((self.nodes[0].first_reply, 0))]);
        let mut end = 1;
        while let Some(Reverse((_, parent))) = waiting.pop() {
            let replies = self.nodes[parent as usize].replies();
            self.nodes[parent as usize].first_reply = end;
            for old in replies {
                let mut node = self.nodes[old];
                if node.visits < visits || node.reply_count == 0 {
                    (node.first_reply, node.reply_count) = (0, 0);
                } else {
                    waiting.push(Reverse((node.first_reply, end)));
                }
                self.nodes[end as usize] = node;
                end += 1;
            }
        }
        self.nodes.truncate(end as usize);
    }
}
