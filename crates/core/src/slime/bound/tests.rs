//! The bound's parts against the plain recurrence for shortest trees and the exact search, on food
//! that is full of ties.

use super::certificate::{self, Jumps, KING_MOVE, SCALE};
use super::clumps::Clumps;
use super::components::Components;
use super::full_trees::FullTrees;
use super::{Bound, Stage, isotonic};
use crate::random::Random;
use crate::slime::network::Survey;
use crate::slime::plane::Point;
use crate::slime::prove::{Progress, Prover};
use crate::slime::{Cell, Puzzle};

/// Up to `most` foods: scattered, on a few lines, on a lattice of any slant, or along a comb.
fn tied_food(random: &mut Random, most: usize) -> Vec<Cell> {
    let side = random.pick(&[3, 4, 6, 9, 14, 40]);
    let kind = random.below(6);
    let mut small = || (random.within(-4..=4), random.within(-4..=4));
    let (across, up) = match kind {
        0 => ((1, 0), (0, 1)),
        1 | 2 => (small(), small()),
        _ => ((1, 1), (1, -1)),
    };
    let jitter = random.pick(&[0, 0, 1]);
    let gap = random.within(1..=4);
    let mut along = 0;
    let mut cells = Vec::new();
    for at in 0..random.within(most as i32 / 2..=most as i32) {
        along += random.within(0..=gap);
        let (a, b) = match kind {
            2 => (random.within(0..=3), random.within(0..=3)),
            3 => (gap * random.within(0..=2), random.within(0..=side)),
            4 => {
                let tooth = gap + random.within(-1..=2);
                (along, if at % 2 == 0 { tooth } else { -tooth })
            }
            _ => (random.within(0..=side), random.within(0..=side)),
        };
        let x = a * across.0 + b * up.0 + random.within(0..=jitter);
        cells.push(Cell::new(x, a * across.1 + b * up.1));
    }
    for _ in 0..random.below(4) {
        for cell in &mut cells {
            *cell = Cell::new(-cell.y, cell.x);
        }
    }
    Puzzle::new(&cells, 0).unwrap().food().to_vec()
}

/// Puzzles of all the food, in at least two clumps.
fn puzzles(count: usize, most: usize) -> impl Iterator<Item = (Vec<Cell>, Survey)> {
    let mut random = Random::new(most as u64);
    let made = std::iter::repeat_with(move || {
        let food = tied_food(&mut random, most);
        let survey = Survey::new(&Puzzle::new(&food, food.len()).unwrap()).unwrap();
        (food, survey)
    });
    made.filter(|(food, survey)| survey.skeleton.length >= food.len() as u64).take(count)
}

/// The shortest rectilinear tree on the clumps, any two of which a `jump` joins, by Dreyfus and Wagner's recurrence on
/// Hanan's grid.
fn shortest_tree(food: &[Cell], clump_of: &[u32], jump: i32) -> i32 {
    let points: Vec<Point> = food.iter().map(|&cell| cell.into()).collect();
    let lines = |axis: fn(&Point) -> i32| {
        let mut lines: Vec<i32> = points.iter().map(axis).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    };
    let (us, vs) = (lines(|point| point.u), lines(|point| point.v));
    let nodes: Vec<Point> = us.iter().flat_map(|&u| vs.iter().map(move |&v| Point { u, v })).collect();
    let clump_at: Vec<Option<u32>> = nodes
        .iter()
        .map(|node| points.iter().position(|point| point == node).map(|at| clump_of[at]))
        .collect();
    let distance = |a: usize, b: usize| (nodes[a].u - nodes[b].u).abs() + (nodes[a].v - nodes[b].v).abs();
    let apart = |a: usize, b: usize| match (clump_at[a], clump_at[b]) {
        (Some(one), Some(other)) if one == other => 0,
        (Some(_), Some(_)) => distance(a, b).min(jump),
        _ => distance(a, b),
    };
    let all = 0..nodes.len();
    let mut paths: Vec<Vec<i32>> = all.clone().map(|a| all.clone().map(|b| apart(a, b)).collect()).collect();
    for via in all.clone().filter(|&via| clump_at[via].is_some()) {
        let onward = paths[via].clone();
        for row in &mut paths {
            let to_via = row[via];
            for (path, rest) in row.iter_mut().zip(&onward) {
                *path = (to_via + rest).min(*path);
            }
        }
    }

    let node_of = |clump: u32| clump_at.iter().position(|&it| it == Some(clump)).unwrap();
    let last = *clump_of.iter().max().unwrap();
    let mut costs = vec![Vec::new(); 1 << last];
    for set in 1_usize..costs.len() {
        let mut forks = vec![i32::MAX / 2; nodes.len()];
        if set.is_power_of_two() {
            forks[node_of(set.ilog2())] = 0;
        }
        for part in (1..set).filter(|&part| part & set == part && part < set ^ part) {
            for (fork, (a, b)) in forks.iter_mut().zip(costs[part].iter().zip(&costs[set ^ part])) {
                *fork = (*fork).min(a + b);
            }
        }
        let via = |row: &Vec<i32>| row.iter().zip(&forks).map(|(path, fork)| path + fork).min().unwrap();
        costs[set] = paths.iter().map(via).collect::<Vec<i32>>();
    }
    costs[costs.len() - 1][node_of(last)]
}

/// The shortest tree of listed components, grown from the first clump in every way.
fn shortest_of(components: &Components, clumps: usize) -> i32 {
    let mut least = vec![i32::MAX / 2; 1 << clumps];
    least[1] = 0;
    for component in (0..clumps).flat_map(|_| &components.list) {
        let rest = component.after_first();
        let members = &components.clumps[rest.start - 1..rest.end];
        let own: usize = members.iter().map(|clump| 1 << clump).sum();
        for set in (1..least.len()).filter(|set| (set & own).is_power_of_two()) {
            least[set | own] = least[set | own].min(least[set] + component.length);
        }
    }
    least[least.len() - 1]
}

fn list_components(food: &[Cell], survey: &Survey, n: usize) -> FullTrees {
    let mut trees = FullTrees::new(food, Clumps::new(food, &survey.near, n));
    while trees.step() {}
    trees
}

#[test]
fn the_listed_components_make_a_shortest_tree() {
    for (food, survey) in puzzles(3000, 6).chain(puzzles(1500, 9)) {
        let Clumps { clump_of, joins, .. } = Clumps::new(&food, &survey.near, food.len());
        let components = list_components(&food, &survey, food.len()).components;
        assert_eq!(
            shortest_of(&components, joins.len() + 1),
            shortest_tree(&food, &clump_of, i32::MAX),
            "{food:?}"
        );
    }
}

#[test]
fn with_jumps_they_make_a_shortest_tree_at_any_price_up_to_the_listed_one() {
    let mut random = Random::new(1);
    for (food, survey) in puzzles(2000, 6).chain(puzzles(700, 9)) {
        let n = 2 + random.below(food.len() - 1);
        let Clumps { clump_of, joins, lengths } = Clumps::new(&food, &survey.near, n);
        let jump = random.within(2..=lengths[lengths.len() - 1]);
        let mut components = list_components(&food, &survey, n).components;
        for ends in &joins {
            components.clumps.extend_from_slice(ends);
            components.close(jump);
        }
        let shortest = shortest_tree(&food, &clump_of, jump);
        assert_eq!(shortest_of(&components, joins.len() + 1), shortest, "{food:?}, N = {n}, {jump}");
    }
}

/// The size of a smallest network, by the exact search.
fn fewest_cells(food: &[Cell], survey: &Survey, n: usize) -> usize {
    let mut prover = Prover::new(food, &vec![survey.skeleton.length + 1; n + 1]);
    let Progress::Proved(length, _) = prover.advance(1 << 40, 0.0) else { panic!("no proof: {food:?}") };
    length as usize + 1
}

/// Heights near these lengths, and now and then a senseless one.
fn wild_heights(lengths: &[i32], random: &mut Random) -> Vec<f64> {
    let mut factor = || match random.below(30) {
        0 => random.pick(&[f64::NAN, f64::INFINITY, -1e300]),
        _ => f64::from(random.within(6..=13)) / 10.0,
    };
    lengths.iter().map(|&length| factor() * f64::from(length)).collect()
}

#[test]
fn no_heights_give_a_false_certificate() {
    let mut random = Random::new(1);
    for (food, survey) in puzzles(300, 8) {
        let FullTrees { mut components, dendrogram, bottlenecks, .. } =
            list_components(&food, &survey, food.len());
        let shortest = SCALE * i64::from(shortest_of(&components, bottlenecks.len() + 1));
        components.locate(&dendrogram);
        for _ in 0..20 {
            let heights = wild_heights(&bottlenecks, &mut random);
            let least = certificate::least_length(
                &components,
                &dendrogram.parents,
                &heights,
                Jumps { count: 0, length: 2 },
            );
            assert!(least <= shortest, "{food:?}, {heights:?}");
        }
    }
}

#[test]
fn no_heights_give_a_false_certificate_for_part_of_the_food() {
    let mut random = Random::new(1);
    for (food, survey) in puzzles(150, 9) {
        for n in 3..food.len() {
            let Bound { base_cells, jumps, .. } = Bound::new(&food, &survey.near, n);
            let room = KING_MOVE * (fewest_cells(&food, &survey, n) - base_cells) as i64;
            let FullTrees { mut components, dendrogram, bottlenecks, .. } =
                list_components(&food, &survey, n);
            components.locate(&dendrogram);
            for _ in 0..20 {
                let heights = wild_heights(&bottlenecks, &mut random);
                let least = certificate::least_length(&components, &dendrogram.parents, &heights, jumps);
                assert!(least <= room, "{food:?}, N = {n}, {heights:?}");
            }
        }
    }
}

#[test]
fn the_bound_rises_to_the_shortest_tree_and_never_past_it() {
    let mut short = 0;
    for (food, survey) in puzzles(500, 10) {
        let FullTrees { components, bottlenecks, .. } = list_components(&food, &survey, food.len());
        let shortest = shortest_of(&components, bottlenecks.len() + 1);
        let mut bound = Bound::new(&food, &survey.near, food.len());
        let target = bound.base_cells + (shortest as usize).div_ceil(2);
        while bound.is_gaining(target) && bound.cells() < target {
            bound.step();
        }
        assert!(bound.certified <= SCALE * i64::from(shortest), "{food:?}");
        if bound.cells() < target {
            short += 1;
        }
    }
    assert!(short <= 10, "{short} fell short");
}

#[test]
fn the_exact_search_never_beats_the_bound_at_any_n() {
    let mut tried = 0;
    let mut met = 0;
    for (food, survey) in puzzles(200, 13) {
        for n in 3..=food.len() {
            let mut bound = Bound::new(&food, &survey.near, n);
            while bound.steps < 300 && !matches!(bound.stage, Stage::Over) {
                bound.step();
            }
            let fewest = fewest_cells(&food, &survey, n);
            assert!(bound.cells() <= fewest, "{food:?}, N = {n}");
            tried += 1;
            if bound.cells() == fewest {
                met += 1;
            }
        }
    }
    assert!(3 * met > tried, "only {met} of {tried} came near enough to show a mistake");
}

#[test]
fn food_with_too_many_components_is_given_up() {
    let food: Vec<Cell> = (0..1024).map(|at| Cell::new(at % 32 * 7, at / 32 * 10)).collect();
    let survey = Survey::new(&Puzzle::new(&food, food.len()).unwrap()).unwrap();
    let mut bound = Bound::new(&food, &survey.near, food.len());
    while bound.is_gaining(survey.skeleton.length as usize + 1) {
        bound.step();
    }
    assert_eq!((bound.steps, bound.cells()), (0, 1));
}

#[test]
fn a_join_pools_with_the_highest_below_it_first() {
    let mut heights = [9.0, 4.0, 1.0, 7.0, 3.0];
    isotonic::fit(&mut heights, &[1.0, 1.0, 1.0, 2.0, 2.0], &[2, 2, 4, 4, 4]);
    assert_eq!(heights, [5.0, 4.0, 5.0, 5.0, 5.0]);
}
