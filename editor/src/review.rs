//! One simulated round, shown in the viewport: where its monsters die and get through, and one
//! battle of it to watch.

use crate::{
    overlay::Shape,
    panel::form::{Control, Field, Row},
};
use castle_game::tooling::Sprite;
use castle_rules::{
    BotKind, Content, Difficulty, Event, Layout, Pilot, RoundId, Run, SpeciesId, TICKS_PER_SECOND,
    Vec2,
};
use fyrox::core::color::Color;
use std::{
    collections::BTreeMap,
    thread::{self, JoinHandle},
    time::Instant,
};

/// With the seeds from 1 up. The first is the one that is watched.
const BATTLES: u32 = 20;
const FRAMES_PER_SECOND: u32 = 10;
/// The side of a square whose deaths are counted together, in field units.
const CELL: f32 = 40.0;
/// More would only slow the viewport.
const MOST_SHOWN: usize = 300;

/// What a field of its row does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewControl {
    Round,
    Watch,
    Scrub,
    Deaths,
}

struct Frame {
    /// Each with its middle and its radius.
    monsters: Vec<(SpeciesId, Vec2, f32)>,
    castle_hp: u32,
}

#[derive(Default)]
struct Findings {
    /// By cell.
    deaths: BTreeMap<(i32, i32), u32>,
    /// By the place of the zone that they came from.
    arrivals: BTreeMap<usize, u32>,
    film: Vec<Frame>,
}

impl Findings {
    fn gather(content: &Content, id: RoundId, layout: &Layout) -> Option<Self> {
        let (setup, mut found) = (content.usual_setup(id, Difficulty::Normal)?, Self::default());
        for seed in 1..=BATTLES {
            let pilot = Pilot::Bot(content.bot_skill(BotKind::Casual));
            let (mut run, mut zones) = (
                Run::new(setup.clone(), layout.clone(), seed.into(), pilot).ok()?,
                BTreeMap::new(),
            );
            while run.battle().outcome().is_none() {
                for event in run.step() {
                    match *event {
                        Event::Spawned { monster, zone, .. } => _ = zones.insert(monster, zone),
                        Event::Killed { at, .. } => {
                            *found
                                .deaths
                                .entry(((at.x / CELL) as i32, (at.y / CELL) as i32))
                                .or_default() += 1
                        }
                        Event::Arrived { monster, .. } => zones
                            .get(&monster)
                            .into_iter()
                            .for_each(|&it| *found.arrivals.entry(it).or_default() += 1),
                        _ => {}
                    }
                }
                let battle = run.battle();
                if seed == 1
                    && (battle.tick() % (TICKS_PER_SECOND / FRAMES_PER_SECOND) == 0
                        || battle.outcome().is_some())
                {
                    let monsters = battle.monsters().iter().filter_map(|it| {
                        Some((battle.species_of(it)?.clone(), it.centre(), it.radius))
                    });
                    found.film.push(Frame {
                        monsters: monsters.take(MOST_SHOWN).collect(),
                        castle_hp: battle.castle_hp(),
                    });
                }
            }
        }
        Some(found)
    }
}

pub struct Review {
    pub round: RoundId,
    work: Option<JoinHandle<Option<Findings>>>,
    findings: Findings,
    /// Seconds into the battle. `None` shows the deaths instead.
    moment: Option<f32>,
    /// While it plays: when it last moved on.
    played: Option<Instant>,
}

impl Review {
    pub fn start(content: Content, round: RoundId, layout: Layout) -> Self {
        let work = Some(thread::spawn(move || Findings::gather(&content, round, &layout)));
        Self { round, work, findings: Findings::default(), moment: None, played: None }
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some() || self.played.is_some()
    }

    fn seconds(&self) -> f32 {
        self.findings.film.len().saturating_sub(1) as f32 / FRAMES_PER_SECOND as f32
    }

    fn frame(&self) -> Option<&Frame> {
        self.findings.film.get((self.moment? * FRAMES_PER_SECOND as f32).round() as usize)
    }

    pub fn update(&mut self) {
        if let Some(work) = self.work.take_if(|it| it.is_finished()) {
            self.findings = work.join().ok().flatten().unwrap_or_default();
        }
        if let (Some(then), Some(moment)) = (self.played, self.moment) {
            let moment = (moment + then.elapsed().as_secs_f32()).min(self.seconds());
            (self.moment, self.played) =
                (Some(moment), (moment < self.seconds()).then(Instant::now));
        }
    }

    pub fn control(&mut self, control: ReviewControl, value: &str) {
        (self.moment, self.played) = match control {
            ReviewControl::Watch if self.played.is_some() => (self.moment, None),
            ReviewControl::Watch => {
                (self.moment.filter(|&it| it < self.seconds()).or(Some(0.0)), Some(Instant::now()))
            }
            ReviewControl::Scrub => (value.parse().ok(), None),
            ReviewControl::Deaths | ReviewControl::Round => (None, None),
        };
    }

    /// For a stage of so many rounds.
    pub fn row(&self, rounds: u32) -> Row<ReviewControl> {
        let numbers = (1..=rounds).map(|it| it.to_string()).collect();
        let status = match self.frame() {
            Some(frame) => {
                format!("{:.0} s, castle HP {}", self.moment.unwrap_or(0.0), frame.castle_hp)
            }
            None => format!("Casual bot, {BATTLES} battles"),
        };
        vec![
            Field::label("Show round"),
            Field::choice(
                "Shown round",
                numbers,
                &self.round.round.to_string(),
                50.0,
                ReviewControl::Round,
            ),
            Field::switch("Deaths", self.moment.is_none(), ReviewControl::Deaths),
            Field::switch("Watch", self.played.is_some(), ReviewControl::Watch),
            Field::new(
                "Moment",
                Control::Slider(self.moment.unwrap_or(0.0), self.seconds()),
                ReviewControl::Scrub,
            ),
            Field::label(status).named("Review"),
        ]
    }

    pub fn shapes(&self, layout: &Layout, portrait: impl Fn(&SpeciesId) -> Sprite) -> Vec<Shape> {
        if let Some(frame) = self.frame() {
            return frame
                .monsters
                .iter()
                .map(|(id, at, radius)| Shape::Picture(*at, 1.3 * radius, portrait(id)))
                .collect();
        }
        let most = self.findings.deaths.values().copied().max().unwrap_or(1) as f32;
        let spots = self.findings.deaths.iter().map(|(&(x, y), &count)| {
            let share = (count as f32 / most).sqrt();
            let color = Color::from_rgba(0xFF, (200.0 * (1.0 - share)) as u8, 0x20, 190);
            Shape::Spot(
                Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * CELL,
                CELL * (0.12 + 0.5 * share),
                color,
            )
        });
        let leaks = self.findings.arrivals.iter().filter_map(|(&zone, &count)| {
            let curve = layout.zones.get(zone)?.curve();
            let text = format!("{:.1} get through", count as f32 / BATTLES as f32);
            Some(Shape::Label(curve[curve.len() / 4], text, Color::opaque(0xFF, 0x7A, 0x6E)))
        });
        spots.chain(leaks).collect()
    }
}
