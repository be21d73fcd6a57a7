//! The pages of buildings, plants, materials and spare gear.

use super::{
    page::{Cell, Page, Source, flowing, two_rows},
    words::piece_line,
};
use crate::{
    app::{Panel, Wish},
    assets::{Phrase, Picture, Topic},
};
use castle_rules::{
    SpeciesId, SuitId,
    content::Suit,
    grove::{Building, Crop, Decree, Patrol, Slot},
};
use strum::IntoEnumIterator;

impl<'a> Source<'a> {
    fn sites(self) -> impl Iterator<Item = Cell<'a>> {
        let building = move |it| {
            let is_built = self.grove.site(it).is_some();
            let badge = (!is_built).then(|| self.rules.price_of(it));
            let cell =
                Cell { badge, is_ticked: is_built, ..Cell::of(self.art.building(it, false)) };
            cell.opening(Panel::Build(Some(it)), &self.stay.panel)
        };
        let plants =
            Cell::of(&self.art[Picture::PlantRipe]).opening(Panel::Build(None), &self.stay.panel);
        Building::iter().map(building).chain([plants])
    }

    pub fn building(self, building: Building) -> Page<'a> {
        let (strings, grove, topic) = (self.strings, self.grove, Topic::Building(building));
        let mut page = Page {
            title: strings.name(topic),
            cells: flowing(self.sites()),
            facts: vec![strings.about(topic)],
            choices: Vec::new(),
        };
        if grove.site(building).is_none() {
            let label = strings.fill(Phrase::GroveBuildFor, [self.rules.price_of(building).into()]);
            page.choices.push((label, Wish::Decree(Decree::Build(building))));
            return page;
        }
        match building {
            _ if grove.awake(self.on, building).is_none() => {
                page.facts.push(strings.get(Phrase::GroveAsleep))
            }
            Building::Cage => {
                let nearest = grove.raiders().iter().find(|it| it.is_attacking());
                let decree = Decree::Capture(nearest.map(|it| it.id).unwrap_or_default());
                page.choices.push(self.order(Phrase::GroveCapture, decree));
            }
            Building::Arena => self.add_arena(&mut page),
            _ => page.choices.push(self.link(Phrase::GroveStore, Panel::Store(None))),
        }
        page.choices.push(self.order(Phrase::GroveTakeDown, Decree::TakeDown(building)));
        page
    }

    fn add_arena(self, page: &mut Page<'a>) {
        let (grove, strings, rules) = (self.grove, self.strings, &self.rules.buildings);
        let opponent = |species: &SpeciesId| {
            let is_chosen = grove.sparring() == Some(species);
            let cell = Cell::of(self.art.species(species))
                .dimmed_unless(grove.captures(self.on, species) > 0);
            cell.decreeing(Decree::Spar((!is_chosen).then(|| species.clone())), is_chosen)
        };
        page.cells = two_rows(self.sites(), self.rules.species().map(opponent));
        page.facts = vec![match (grove.sparring(), grove.trainees(self.on)) {
            (None, _) => strings.get(Phrase::GroveArenaIdle),
            (_, None) => strings.get(Phrase::GroveArenaEmpty),
            (Some(species), Some(party)) => {
                let (price, floor) =
                    (rules.summon_price.get().into(), rules.summon_above.get().into());
                strings.fill(
                    Phrase::GroveArenaBusy,
                    [party.get().into(), strings.species(species).into(), price, floor],
                )
            }
        }];
        let party = grove.selected();
        let (label, patrol) = match grove.party(party).patrol {
            Patrol::Arena => (Phrase::GroveRecall, Patrol::Everywhere),
            _ => (Phrase::GroveTrain, Patrol::Arena),
        };
        page.choices.push((
            strings.fill(label, [party.get().into()]),
            Wish::Decree(Decree::Assign(party, patrol)),
        ));
    }

    pub fn placing(self, building: Building) -> Page<'a> {
        Page {
            title: self.strings.name(Topic::Building(building)),
            cells: Vec::new(),
            facts: vec![self.strings.get(Phrase::GrovePlacing)],
            choices: vec![
                self.order(Phrase::GrovePlace, Decree::Place(self.stay.ghost)),
                self.order(Phrase::GroveCancel, Decree::Cancel),
            ],
        }
    }

    /// Its buttons do for keys and gamepads what a tap on a plot does.
    pub fn plants(self) -> Page<'a> {
        let plots = || 0..self.stay.clearing.plots.len() as u8;
        let tend = |(label, wanted)| {
            let plot = plots().find(|&plot| self.grove.crop(self.on, plot) == wanted)?;
            Some(self.order(label, Decree::Tend(plot)))
        };
        Page {
            title: self.strings.get(Phrase::GrovePlants),
            cells: flowing(self.sites()),
            facts: vec![
                self.strings
                    .fill(Phrase::GrovePlantsHelp, [self.rules.tree.plant_mana.get().into()]),
            ],
            choices: [(Phrase::GroveHarvest, Crop::Ripe), (Phrase::GroveSow, Crop::Bare)]
                .into_iter()
                .filter_map(tend)
                .collect(),
        }
    }

    pub fn store(self, chosen: Option<&SuitId>) -> Page<'a> {
        let (strings, gear) = (self.strings, &self.rules.gear);
        let cell = |set: &Suit| {
            let count = self.grove.materials(&set.id);
            let cell = Cell {
                label: Some(count.to_string()),
                ..Cell::of(self.art.of(Topic::Stuff(&set.id)))
            };
            cell.opening(Panel::Store(Some(set.id.clone())), &self.stay.panel)
        };
        let mut page = Page {
            title: strings.get(Phrase::GroveStore),
            cells: flowing(gear.sets.iter().map(cell)),
            facts: vec![strings.get(Phrase::GroveStoreHelp)],
            choices: vec![self.link(Phrase::GroveStock, Panel::Stock(None))],
        };
        if let Some(set) = gear.sets.iter().find(|set| Some(&set.id) == chosen) {
            let (item, held) = (
                strings.name(Topic::Item(&set.item)),
                self.app.saves.profile().count_of(&set.item),
            );
            let makes =
                if self.rules.is_cut_to_fit(set) { Phrase::GroveFits } else { Phrase::GroveMakes };
            page.title = strings.name(Topic::Stuff(&set.id));
            page.facts = vec![
                strings.fill(makes, [self.grove.craft_level(self.rules, set).into()]),
                strings.fill(
                    Phrase::GroveLoad,
                    [
                        set.load.get().into(),
                        item.into(),
                        held.into(),
                        (set.load.get() + gear.reserve.get()).into(),
                    ],
                ),
            ];
            page.choices.insert(0, self.order(Phrase::GroveSend, Decree::Cart(set.id.clone())));
        }
        page
    }

    pub fn stock(self, chosen: Option<Slot>) -> Page<'a> {
        let best = |slot| self.grove.spares(slot).next();
        let cell = |slot| {
            let count = self.grove.spares(slot).count();
            let cell = Cell {
                label: (count > 1).then(|| format!("x{count}")),
                ..self.garment(slot, best(slot))
            };
            cell.opening(Panel::Stock(Some(slot)), &self.stay.panel)
        };
        let line = chosen.map(|slot| piece_line(self.strings, self.rules, slot, best(slot)));
        Page {
            title: self.strings.get(Phrase::GroveStock),
            cells: flowing(self.rules.gear.slots.iter().map(|rule| cell(rule.slot))),
            facts: vec![line.unwrap_or_else(|| self.strings.get(Phrase::GroveStockHelp))],
            choices: vec![self.link(Phrase::GroveBack, Panel::Store(None))],
        }
    }
}
