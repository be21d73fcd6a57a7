//! The pages of buildings, plants, materials and spare gear.

use super::content::{PageCell, PageContent, PageSource, flowing, two_rows};
use crate::{
    screens::grove::{
        state::{GroveAction, GrovePage},
        text,
        wording::piece_line,
    },
    services::assets::{ContentKey, Picture},
};
use castle_rules::{
    SpeciesId, SuitId,
    content::Suit,
    grove::{Building, Crop, GroveCommand, Patrol, Slot},
};
use strum::IntoEnumIterator;

impl<'a> PageSource<'a> {
    fn sites(self) -> impl Iterator<Item = PageCell<'a>> {
        let building = move |it| {
            let is_built = self.grove.site(it).is_some();
            let badge = (!is_built).then(|| self.rules.price_of(it));
            let cell = PageCell {
                badge,
                is_ticked: is_built,
                ..PageCell::of(self.art.building(it, false))
            };
            cell.opening(GrovePage::Build(Some(it)), &self.state.page)
        };
        let plants = PageCell::of(&self.art[Picture::PlantRipe])
            .opening(GrovePage::Build(None), &self.state.page);
        Building::iter().map(building).chain([plants])
    }

    pub fn building(self, building: Building) -> PageContent<'a> {
        let (strings, grove, topic) = (self.strings, self.grove, ContentKey::Building(building));
        let mut page = PageContent {
            title: strings.name(topic),
            cells: flowing(self.sites()),
            facts: vec![strings.about(topic)],
            choices: Vec::new(),
        };
        if grove.site(building).is_none() {
            let label = strings.fill(text::GROVE_BUILD_FOR, [self.rules.price_of(building).into()]);
            page.choices.push((label, GroveAction::Command(GroveCommand::Build(building))));
            return page;
        }
        match building {
            _ if grove.awake(self.on, building).is_none() => {
                page.facts.push(strings.get(text::GROVE_ASLEEP))
            }
            Building::Cage => {
                let nearest = grove.raiders().iter().find(|it| it.is_attacking());
                let command = GroveCommand::Capture(nearest.map(|it| it.id).unwrap_or_default());
                page.choices.push(self.order(text::GROVE_CAPTURE, command));
            }
            Building::Arena => self.add_arena(&mut page),
            _ => page.choices.push(self.link(text::GROVE_STORE, GrovePage::Store(None))),
        }
        page.choices.push(self.order(text::GROVE_TAKE_DOWN, GroveCommand::TakeDown(building)));
        page
    }

    fn add_arena(self, page: &mut PageContent<'a>) {
        let (grove, strings, rules) = (self.grove, self.strings, &self.rules.buildings);
        let opponent = |species: &SpeciesId| {
            let is_chosen = grove.sparring() == Some(species);
            let cell = PageCell::of(self.art.species(species))
                .dimmed_unless(grove.captures(self.on, species) > 0);
            cell.commanding(GroveCommand::Spar((!is_chosen).then(|| species.clone())), is_chosen)
        };
        page.cells = two_rows(self.sites(), self.rules.species().map(opponent));
        page.facts = vec![match (grove.sparring(), grove.trainees(self.on)) {
            (None, _) => strings.get(text::GROVE_ARENA_IDLE),
            (_, None) => strings.get(text::GROVE_ARENA_EMPTY),
            (Some(species), Some(party)) => {
                let (price, floor) =
                    (rules.summon_price.get().into(), rules.summon_above.get().into());
                strings.fill(
                    text::GROVE_ARENA_BUSY,
                    [party.get().into(), strings.species(species).into(), price, floor],
                )
            }
        }];
        let party = grove.selected();
        let (label, patrol) = match grove.party(party).patrol {
            Patrol::Arena => (text::GROVE_RECALL, Patrol::Everywhere),
            _ => (text::GROVE_TRAIN, Patrol::Arena),
        };
        page.choices.push((
            strings.fill(label, [party.get().into()]),
            GroveAction::Command(GroveCommand::Assign(party, patrol)),
        ));
    }

    pub fn placing(self, building: Building) -> PageContent<'a> {
        PageContent {
            title: self.strings.name(ContentKey::Building(building)),
            cells: Vec::new(),
            facts: vec![self.strings.get(text::GROVE_PLACING)],
            choices: vec![
                self.order(text::GROVE_PLACE, GroveCommand::Place(self.state.ghost)),
                self.order(text::GROVE_CANCEL, GroveCommand::Cancel),
            ],
        }
    }

    /// Its buttons do for keys and gamepads what a tap on a plot does.
    pub fn plants(self) -> PageContent<'a> {
        let plots = || 0..self.state.session.level.plots.len() as u8;
        let tend = |(label, wanted)| {
            let plot = plots().find(|&plot| self.grove.crop(self.on, plot) == wanted)?;
            Some(self.order(label, GroveCommand::Tend(plot)))
        };
        PageContent {
            title: self.strings.get(text::GROVE_PLANTS),
            cells: flowing(self.sites()),
            facts: vec![
                self.strings
                    .fill(text::GROVE_PLANTS_HELP, [self.rules.tree.plant_mana.get().into()]),
            ],
            choices: [(text::GROVE_HARVEST, Crop::Ripe), (text::GROVE_SOW, Crop::Bare)]
                .into_iter()
                .filter_map(tend)
                .collect(),
        }
    }

    pub fn store(self, chosen: Option<&SuitId>) -> PageContent<'a> {
        let (strings, gear) = (self.strings, &self.rules.gear);
        let cell = |set: &Suit| {
            let count = self.grove.materials(&set.id);
            let cell = PageCell {
                label: Some(count.to_string()),
                ..PageCell::of(self.art.of(ContentKey::Stuff(&set.id)))
            };
            cell.opening(GrovePage::Store(Some(set.id.clone())), &self.state.page)
        };
        let mut page = PageContent {
            title: strings.get(text::GROVE_STORE),
            cells: flowing(gear.sets.iter().map(cell)),
            facts: vec![strings.get(text::GROVE_STORE_HELP)],
            choices: vec![self.link(text::GROVE_STOCK, GrovePage::Stock(None))],
        };
        if let Some(set) = gear.sets.iter().find(|set| Some(&set.id) == chosen) {
            let (item, held) = (
                strings.name(ContentKey::Item(&set.item)),
                self.ctx.player.profile().count_of(&set.item),
            );
            let makes =
                if self.rules.is_cut_to_fit(set) { text::GROVE_FITS } else { text::GROVE_MAKES };
            page.title = strings.name(ContentKey::Stuff(&set.id));
            page.facts = vec![
                strings.fill(makes, [self.grove.craft_level(self.rules, set).into()]),
                strings.fill(
                    text::GROVE_LOAD,
                    [
                        set.load.get().into(),
                        item.into(),
                        held.into(),
                        (set.load.get() + gear.reserve.get()).into(),
                    ],
                ),
            ];
            page.choices
                .insert(0, self.order(text::GROVE_SEND, GroveCommand::Cart(set.id.clone())));
        }
        page
    }

    pub fn stock(self, chosen: Option<Slot>) -> PageContent<'a> {
        let best = |slot| self.grove.spares(slot).next();
        let cell = |slot| {
            let count = self.grove.spares(slot).count();
            let cell = PageCell {
                label: (count > 1).then(|| format!("x{count}")),
                ..self.garment(slot, best(slot))
            };
            cell.opening(GrovePage::Stock(Some(slot)), &self.state.page)
        };
        let line = chosen.map(|slot| piece_line(self.strings, self.rules, slot, best(slot)));
        PageContent {
            title: self.strings.get(text::GROVE_STOCK),
            cells: flowing(self.rules.gear.slots.iter().map(|rule| cell(rule.slot))),
            facts: vec![line.unwrap_or_else(|| self.strings.get(text::GROVE_STOCK_HELP))],
            choices: vec![self.link(text::GROVE_BACK, GrovePage::Store(None))],
        }
    }
}
