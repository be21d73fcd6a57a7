//! The pane that describes the selected entry.

use super::{
    catalog::{Catalog, ShopEntry},
    facts::describe,
    kind::ShopKind,
    preview::Preview,
    text,
    upgrades::upgrade_picture,
    widgets::{MEASURES, ShopWidgets},
};
use crate::{
    render::{Cue, Pose, Quad, RED, Stand},
    services::assets::{Clip, ContentKey, Picture, ShopTab, Sprite},
    ui::{Tile, Ui},
};
use castle_rules::{Vec2, content::Weapon};
use fyrox::core::{algebra::Vector2, color::Color, math::Rect};

const BETTER: Color = Color::opaque(38, 122, 58);
const LOWEST_PREVIEW: f32 = 60.0;
const NOT_YET: Color = Color::from_rgba(255, 255, 255, 110);

pub struct Details<'a> {
    pub widgets: &'a ShopWidgets,
    pub catalog: &'a Catalog<'a>,
    pub tab: ShopTab,
    /// Without one, the tab is explained.
    pub entry: Option<ShopEntry<'a>>,
    /// Whether it waits for room in the bag.
    pub is_waiting: bool,
    pub preview: Option<&'a Preview>,
    /// Of the resident whose shop it is.
    pub portrait: Option<&'a Sprite>,
}

impl Details<'_> {
    /// In one column, or in two.
    pub fn present(&self, columns: (Rect<f32>, Option<Rect<f32>>), ui: &mut Ui) {
        let Self { widgets: w, catalog, entry, .. } = *self;
        let (strings, tab) = (catalog.strings, ContentKey::ShopTab(self.tab));
        let [name, mut about, facts] = match entry {
            Some(entry) => describe(catalog, entry, self.tab),
            None => [strings.name(tab), strings.about(tab), String::new()],
        };
        if self.is_waiting {
            about = strings.get(text::FACT_WAITING);
        }
        ui.text(w.entry_name, name);
        ui.text(w.entry_about, about);
        ui.optional_text(w.entry_facts, w.entry_facts, (!facts.is_empty()).then_some(facts));
        self.present_changes(ui);
        self.present_steps(columns.1.is_none(), ui);
        self.arrange(columns, ui);
    }

    /// The preview takes the height that the text leaves, above the words or in a column of its own.
    fn arrange(&self, (mut words, mut numbers): (Rect<f32>, Option<Rect<f32>>), ui: &mut Ui) {
        /// Less than a line is only margins.
        const NO_NUMBERS: f32 = 10.0;
        let w = self.widgets;
        let [of_words, of_numbers] =
            [w.entry_words, w.entry_numbers].map(|it| ui.content_height(it));
        let below = |area: Rect<f32>, top: f32| {
            Rect::new(area.x(), area.y() + top, area.w(), (area.h() - top).max(0.0))
        };
        let (column, taken) = match &mut numbers {
            Some(numbers)
                if of_numbers < NO_NUMBERS
                    || words.h() - of_words < LOWEST_PREVIEW.min(numbers.h() - of_numbers) =>
            {
                (numbers, of_numbers)
            }
            Some(_) => (&mut words, of_words),
            None => (&mut words, of_words + of_numbers),
        };
        let room = Rect { size: column.size - Vector2::new(0.0, taken), ..*column };
        *column = below(*column, self.present_preview(room, ui));
        ui.place(w.entry_words, words);
        ui.place(w.entry_numbers, numbers.unwrap_or(below(words, of_words)));
    }

    fn present_changes(&self, ui: &mut Ui) {
        let (w, demos) = (self.widgets, self.preview.map_or(&[][..], |it| &it.demos));
        let mut changes =
            self.entry.map(|it| self.catalog.changes(it, self.tab, demos)).unwrap_or_default();
        // What stays the same makes way first.
        while changes.rows.len() > MEASURES {
            let spare = changes.rows.iter().rposition(|row| row.after.is_none());
            changes.rows.remove(spare.unwrap_or(MEASURES));
        }
        ui.optional_text(w.entry_next, w.entry_next, changes.heading);
        for (place, row) in w.measure.into_iter().enumerate() {
            ui.show(*row, place < changes.rows.len());
            let Some(change) = changes.rows.get(place) else { continue };
            ui.text(row.what, &change.what);
            ui.text(row.before, &change.before);
            ui.text_color(row.after, if change.is_worse { RED } else { BETTER });
            let arrow = if change.is_worse { Picture::MarkPoor } else { Picture::MarkGood };
            ui.picture(
                row.arrow,
                change.after.as_ref().map(|_| &self.catalog.ctx.assets.art[arrow]),
            );
            ui.optional_text(row.after, row.after, change.after.as_ref());
        }
    }

    /// A weapon's levels in a row, and at its fork the two roles. A low pane has room for only one of those.
    fn present_steps(&self, is_tall: bool, ui: &mut Ui) {
        let Self { widgets: w, catalog, .. } = *self;
        let weapon =
            self.entry.and_then(ShopEntry::weapon).filter(|it| it.path(None).next().is_some());
        let at_fork =
            |it: &&Weapon| catalog.sells() && catalog.outfit.is_at_fork(catalog.content, it);
        let roles = weapon.filter(at_fork).and_then(|it| it.roles.as_ref());
        let has_room = is_tall || roles.is_none();
        ui.show(w.steps, weapon.is_some() && has_room && catalog.kind != ShopKind::Gift);
        ui.show(w.roles, roles.is_some());
        let (Some(weapon), art) = (weapon, &catalog.ctx.assets.art) else { return };
        let level =
            catalog.outfit.weapon(catalog.content, weapon.id()).map_or(0, |it| it.level.get());
        let role = catalog.role_of(weapon);
        for ((cell, upgrade), step) in w.step.into_iter().zip(weapon.path(role.as_ref())).zip(2..) {
            let is_unknown = role.is_none() && weapon.fork_level().is_some_and(|fork| step >= fork);
            ui.show(*cell, !is_unknown || Some(step) == weapon.fork_level());
            ui.picture(
                cell.picture,
                &art[if is_unknown { Picture::UpgradeFork } else { upgrade_picture(upgrade) }],
            );
            ui.tint(cell.picture, if step <= level + 1 { Color::WHITE } else { NOT_YET });
            ui.show(cell.tick, step <= level);
        }
        for (place, (button, role)) in
            w.role.into_iter().zip(roles.into_iter().flatten()).enumerate()
        {
            ui.choose(*button, place == catalog.view.role);
            ui.text(button.label, catalog.strings.name(ContentKey::Role(&role.id)));
            ui.picture(button.picture, role.upgrades.first().map(|it| &art[upgrade_picture(it)]));
        }
    }

    /// The entry's picture, or else the resident's, over turning rays.
    fn still_life(&self, size: Vector2<f32>) -> Option<Vec<Quad>> {
        let (ctx, tile) = (self.catalog.ctx, self.entry.map(|it| self.catalog.tile(it)));
        let Tile { picture, rim } =
            tile.or(self.portrait.map(|picture| Tile { picture, rim: None }))?;
        let (middle, side) = (Vec2::new(size.x, size.y) * 0.5, 0.84 * size.y);
        let fitted = |sprite: &Sprite, side: f32| {
            Quad::new(sprite, middle).scale(side / sprite.size.x.max(sprite.size.y))
        };
        let rays =
            fitted(&ctx.assets.art[Picture::FxRays], size.y).rotate(0.3 * ctx.clock).opacity(0.5);
        if let Some(ShopEntry::Species(species)) = self.entry {
            let (rig, mut quads) = (ctx.assets.rigs.get(species.id.as_str()), vec![rays]);
            let since = ctx.clock % 3.0;
            let act = Cue::during(since, Clip::Act, rig)
                .or_else(|| Cue::before(3.0 - since, Clip::WindUp, rig));
            let cues =
                [Some(Cue::after(ctx.clock, Clip::Walk, rig)), act.filter(|it| rig.has_own(it.0))];
            Pose::of(rig, cues.into_iter().flatten()).paint(
                picture,
                Stand::around(middle, 0.85 * side),
                &mut quads,
            );
            return Some(quads);
        }
        let picture = fitted(picture, if rim.is_some() { 0.76 * side } else { side });
        Some([rays].into_iter().chain(rim.map(|it| fitted(it, side))).chain([picture]).collect())
    }

    /// Returns the height that it takes.
    fn present_preview(&self, room: Rect<f32>, ui: &mut Ui) -> f32 {
        const SPACE_BELOW: f32 = 4.0;
        let (w, view) = (self.widgets, Preview::view());
        let height = (room.h() - SPACE_BELOW).min(room.w() * view.h() / view.w()).floor();
        let size = Vector2::new(room.w(), height.max(LOWEST_PREVIEW));
        let painting = match self.preview {
            Some(preview) => Some((view, preview.paint(&self.catalog.ctx.assets))),
            None => self
                .still_life(size)
                .filter(|_| height >= LOWEST_PREVIEW)
                .map(|it| (Rect::new(0.0, 0.0, size.x, size.y), it)),
        };
        ui.place(w.preview_frame, painting.as_ref().map(|_| Rect { size, ..room }));
        let Some((view, quads)) = painting else { return 0.0 };
        ui.paint(w.preview, view, quads);
        let caption = self
            .preview
            .and_then(Preview::shows_after)
            .map(|it| if it { text::PREVIEW_AFTER } else { text::PREVIEW_NOW });
        ui.optional_text(
            w.preview_caption,
            w.preview_caption,
            caption.map(|it| self.catalog.strings.get(it)),
        );
        size.y + SPACE_BELOW
    }
}
