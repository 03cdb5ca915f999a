//! A tree of foods and forks that can be changed in small steps and rolled back.
//!
//! Node `i` is food `i`, whether the tree holds it or not, and forks come after the foods. The tree has
//! a root only so that the path between two nodes is quick to find; its edits do not care where that is.

use crate::slime::Cell;
use crate::slime::network::{Edge, RootedTree, Skeleton};
use crate::slime::plane::Point;

pub type Id = u32;
pub const NONE: Id = Id::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    pub at: Point,
    pub parent: Id,
    /// The length of the edge to the parent.
    pub edge_length: u32,
    first_child: Id,
    /// The parent's next child. For a spare fork, the next spare one.
    next: Id,
    pub is_in_tree: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub length: i64,
    /// How many foods the tree holds.
    pub food_count: usize,
    /// The head of the list of forks that are not in use.
    first_spare: Id,
}

#[derive(Clone)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The lowest id of a fork, which is the number of foods in the puzzle.
    first_fork: usize,
    pub totals: Totals,
    /// The totals at the last commit.
    committed: Totals,
    /// Nodes as they were before each change since the last commit.
    journal: Vec<(Id, Node)>,
}

impl std::ops::Index<Id> for Tree {
    type Output = Node;
    #[inline(always)]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }
}

impl Node {
    fn detached(at: Point) -> Self {
        Self { at, parent: NONE, edge_length: 0, first_child: NONE, next: NONE, is_in_tree: false }
    }
}

impl Tree {
    /// A tree that holds one food.
    pub fn new(food: &[Cell], root: Id) -> Self {
        let nodes = food.iter().map(|&cell| Node::detached(cell.into())).collect();
        let totals = Totals { length: 0, food_count: 1, first_spare: NONE };
        let mut tree = Self { nodes, first_fork: food.len(), totals, committed: totals, journal: Vec::new() };
        tree.nodes[root as usize].is_in_tree = true;
        tree
    }

    /// One more than the highest id.
    pub fn capacity(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub fn is_food(&self, id: Id) -> bool {
        (id as usize) < self.first_fork
    }

    #[inline(always)]
    pub fn neighbours(&self, id: Id) -> Neighbours<'_> {
        Neighbours { tree: self, parent: self[id].parent, child: self[id].first_child }
    }

    /// The foods that the tree holds.
    pub fn foods(&self) -> impl Iterator<Item = Id> {
        (0..self.first_fork as Id).filter(|&food| self[food].is_in_tree)
    }

    pub fn skeleton(&self) -> Skeleton {
        let edges = self.nodes.iter().filter(|node| node.is_in_tree && node.parent != NONE);
        Skeleton::new(edges.map(|node| [self[node.parent].at.into(), node.at.into()]).collect())
    }

    /// Each edge leads from a parent to its child, and comes after the edge to that parent.
    pub fn edges(&self) -> Vec<Edge> {
        let mut next = self.nodes.iter().position(|node| node.is_in_tree && node.parent == NONE);
        let mut edges: Vec<Edge> = Vec::new();
        // The search is breadth first, and the edges from this position on are its queue.
        let mut followed = 0;
        while let Some(parent) = next {
            let children = Neighbours { tree: self, parent: NONE, child: self.nodes[parent].first_child };
            for child in children {
                edges.push(Edge { ends: [parent, child as usize], length: self[child].edge_length });
            }
            next = edges.get(followed).map(|edge| edge.ends[1]);
            followed += 1;
        }
        edges
    }

    pub fn to_rooted(&self) -> RootedTree {
        RootedTree { edges: self.edges(), food_count: self.first_fork, node_count: self.capacity() }
    }

    pub fn commit(&mut self) {
        self.journal.clear();
        self.committed = self.totals;
    }

    pub fn roll_back(&mut self) {
        while let Some((id, node)) = self.journal.pop() {
            self.nodes[id as usize] = node;
        }
        self.totals = self.committed;
    }

    /// Adds a food that the tree does not hold, as a leaf on `parent`.
    pub fn add_food(&mut self, food: Id, parent: Id) {
        self.edit(food).is_in_tree = true;
        self.totals.food_count += 1;
        self.attach(food, parent);
    }

    /// Adds a fork as a leaf on `parent`.
    pub fn add_fork(&mut self, at: Point, parent: Id) -> Id {
        if self.totals.first_spare == NONE {
            // The new node joins the committed spares too, so that a rollback does not lose it.
            self.totals.first_spare = self.nodes.len() as Id;
            self.nodes.push(Node { next: self.committed.first_spare, ..Node::detached(at) });
            self.committed.first_spare = self.totals.first_spare;
            self.edit(self.totals.first_spare).next = NONE;
        }
        let fork = self.totals.first_spare;
        self.totals.first_spare = self[fork].next;
        *self.edit(fork) = Node { is_in_tree: true, ..Node::detached(at) };
        self.attach(fork, parent);
        fork
    }

    /// Takes a node out and gives all its other edges to `target`, one of its neighbours.
    pub fn merge_into(&mut self, id: Id, target: Id) {
        while let Some(other) = self.neighbours(id).find(|&other| other != target) {
            self.move_edge(id, other, target);
        }
        self.detach(if self[id].parent == target { id } else { target });
        self.edit(id).is_in_tree = false;
        if self.is_food(id) {
            self.totals.food_count -= 1;
        } else {
            self.edit(id).next = self.totals.first_spare;
            self.totals.first_spare = id;
        }
    }

    /// Turns the edge from `other` to `id` into one from `other` to `target`, another neighbour of `id`.
    pub fn move_edge(&mut self, id: Id, other: Id, target: Id) {
        if self[id].parent == other {
            self.detach(target);
            self.detach(id);
            self.attach(target, other);
            self.attach(id, target);
        } else {
            self.detach(other);
            self.attach(other, target);
        }
    }

    /// Cuts off the subtree under `top`, makes its node `new_top` its root, and attaches that to `onto`.
    pub fn regraft(&mut self, top: Id, new_top: Id, onto: Id) {
        let mut id = new_top;
        let mut new_parent = onto;
        while new_parent != top {
            let old_parent = self[id].parent;
            self.detach(id);
            self.attach(id, new_parent);
            new_parent = id;
            id = old_parent;
        }
    }

    pub fn move_fork(&mut self, fork: Id, to: Point) {
        self.edit(fork).at = to;
        if self[fork].parent != NONE {
            self.update_edge_length(fork);
        }
        let mut child = self[fork].first_child;
        while child != NONE {
            self.update_edge_length(child);
            child = self[child].next;
        }
    }

    /// Every change to a node goes through this, so that it can be rolled back.
    #[inline(always)]
    fn edit(&mut self, id: Id) -> &mut Node {
        let node = &mut self.nodes[id as usize];
        self.journal.push((id, *node));
        node
    }

    #[inline(always)]
    fn update_edge_length(&mut self, id: Id) {
        let length = self[id].at.distance(self[self[id].parent].at);
        let old_length = std::mem::replace(&mut self.edit(id).edge_length, length as u32);
        self.totals.length += length - i64::from(old_length);
    }

    fn attach(&mut self, id: Id, parent: Id) {
        let length = self[id].at.distance(self[parent].at);
        let next = std::mem::replace(&mut self.edit(parent).first_child, id);
        let node = self.edit(id);
        node.parent = parent;
        node.next = next;
        node.edge_length = length as u32;
        self.totals.length += length;
    }

    fn detach(&mut self, id: Id) {
        let Node { parent, next, edge_length, .. } = self[id];
        let mut before = self[parent].first_child;
        if before == id {
            self.edit(parent).first_child = next;
        } else {
            while self[before].next != id {
                before = self[before].next;
            }
            self.edit(before).next = next;
        }
        self.edit(id).parent = NONE;
        self.totals.length -= i64::from(edge_length);
    }
}

/// A node's parent, if it has one, and then its children.
#[derive(Clone)]
pub struct Neighbours<'a> {
    tree: &'a Tree,
    parent: Id,
    child: Id,
}

impl Iterator for Neighbours<'_> {
    type Item = Id;

    #[inline(always)]
    fn next(&mut self) -> Option<Id> {
        if self.parent != NONE {
            return Some(std::mem::replace(&mut self.parent, NONE));
        }
        let child = self.child;
        self.child = self.tree.nodes.get(child as usize)?.next;
        Some(child)
    }
}
