//! Disjoint sets, with union by size and path halving.

pub struct UnionFind {
    /// A member's parent, or for a root its set's size, negated.
    link: Vec<i32>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self { link: vec![-1; count] }
    }

    /// A new member, in a set of its own.
    pub fn add(&mut self) -> usize {
        self.link.push(-1);
        self.link.len() - 1
    }

    pub fn find(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.link[member]) {
            let Ok(grandparent) = usize::try_from(self.link[parent]) else { return parent };
            self.link[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// Joins two sets, and gives the size of the new one if they were apart.
    pub fn union(&mut self, a: usize, b: usize) -> Option<usize> {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return None;
        }
        let (large, small) = if self.link[a] <= self.link[b] { (a, b) } else { (b, a) };
        self.link[large] += self.link[small];
        self.link[small] = large as i32;
        Some(self.link[large].unsigned_abs() as usize)
    }
}
