//! A page of the story, as a folding screen whose leaves open one by one.

use crate::{
    context::Context,
    navigation::{
        ButtonRole, FocusTarget, Manifest, Panel, PanelMotion, PanelOptions, ToRound, Transition,
        Update,
    },
    services::assets::{ContentKey, Page, Sound, Sprite},
    ui::{AnyWidget, Button, Fit, Icon, Label, LabelButton, Ui, widgets, window_of},
};
use castle_rules::{RoundId, Vec2};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::TextureResource,
};
use std::ops::Range;

widgets! {
    struct StoryWidgets in "story", Fit::Panel {
        story_title: Label,
        leaf: [Leaf; Page::MOST_PANELS],
        story_buttons: AnyWidget,
        story_skip: Button,
        story_next: LabelButton,
    }
}

widgets! {
    struct Leaf(AnyWidget) {
        picture: Icon,
        caption: Label,
    }
}

mod text {
    crate::services::assets::messages! {
        STORY_NEXT,
        STORY_DONE,
        FIGHT,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<StoryWidgets>().messages(text::ALL);
}

/// Until the next leaf opens by itself. With it, a new player who reads all of the opening is still
/// at the first monster within 20 seconds.
const LEAF_SECONDS: f32 = 3.2;
const OPENING_SECONDS: f32 = 0.3;
/// These are interface pixels: the title and the buttons take the first, and a leaf's edges and its
/// caption the second.
const MARGINS: Vector2<f32> = Vector2::new(16.0, 116.0);
const ROUND_PICTURE: Vector2<f32> = Vector2::new(24.0, 126.0);
const TOP: f32 = 52.0;
const NARROWEST_LEAF: f32 = 250.0;
/// A picture's width over its height.
const SHAPE: f32 = 0.75;

/// In interface pixels. The picture and the caption are placed within their leaf.
struct LeafLayout {
    first: Rect<f32>,
    picture: Vector2<f32>,
    caption: Rect<f32>,
    /// From the middle of the window's bottom.
    buttons: Vector2<f32>,
}

impl LeafLayout {
    /// For `count` leaves, in a window that has room for `room`.
    fn new(window: Vector2<f32>, room: usize, count: usize) -> Self {
        let edge = ROUND_PICTURE.x;
        if Fit::Panel.is_low(window) {
            // One leaf, with its caption and the buttons beside the picture.
            let height = (window.y - TOP - 4.0 - edge).floor();
            let picture = Vector2::new((SHAPE * height).floor(), height);
            let size = Vector2::new((picture.x + 420.0).min(window.x - MARGINS.x), height + edge);
            let caption =
                Rect::new(picture.x + 14.0, 0.0, size.x - picture.x - edge - 24.0, height - 56.0);
            let first = Rect { position: Vector2::new((window.x - size.x) / 2.0, TOP), size };
            return Self { first, picture, caption, buttons: Vector2::new(picture.x / 2.0, -12.0) };
        }
        let most =
            (window - MARGINS).component_div(&Vector2::new(room as f32, 1.0)) - ROUND_PICTURE;
        let width = most.x.min(SHAPE * most.y).max(1.0).floor();
        let picture = Vector2::new(width, (width / SHAPE).floor());
        let size = picture + ROUND_PICTURE;
        let spare = Vector2::new(window.x - count as f32 * size.x, window.y - MARGINS.y - size.y);
        let first = Rect { position: spare / 2.0 + Vector2::new(0.0, TOP), size };
        let caption = Rect::new(7.0, picture.y + 4.0, width - 14.0, ROUND_PICTURE.y - edge - 4.0);
        Self { first, picture, caption, buttons: Vector2::zeros() }
    }
}

pub struct StoryDialog {
    widgets: StoryWidgets,
    page: Page,
    pictures: Vec<TextureResource>,
    /// How many leaves have opened, and the seconds since the last did.
    opened: usize,
    age: f32,
    /// How many the window has room for.
    room: usize,
    /// Whether it came up by itself, and was not chosen at Grandmother's.
    is_unasked: bool,
}

impl StoryDialog {
    pub fn open(page: Page, is_unasked: bool, ctx: &mut Context) -> Transition {
        ctx.player.mark_seen([ContentKey::Page(&page.id)]);
        ctx.audio.play(Sound::Page);
        let pictures = page.panels().map(|(file, _)| ctx.assets.request_picture(&file)).collect();
        let widgets = ctx.layouts.widgets();
        Transition::open(Self { widgets, page, pictures, opened: 1, age: 0.0, room: 1, is_unasked })
    }

    fn in_sight(&self) -> Range<usize> {
        let first = (self.opened - 1) / self.room * self.room;
        first..(first + self.room).min(self.pictures.len())
    }

    fn is_over(&self) -> bool {
        self.opened == self.pictures.len()
    }

    /// The opening ends in the first round.
    fn leads_to_battle(&self) -> bool {
        self.is_unasked && self.page.after.is_none()
    }

    fn open_next(&mut self, ctx: &mut Context) {
        (self.opened, self.age) = (self.opened + 1, 0.0);
        ctx.audio.play(Sound::Page);
    }
}

impl Panel for StoryDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        let motion =
            if self.is_over() && self.age > 1.0 { PanelMotion::Idle } else { PanelMotion::Fast };
        PanelOptions { is_unasked: self.is_unasked, motion, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let window = window_of(update.ui, self.widgets.root);
        let (fit, count) =
            (((window.x - MARGINS.x) / NARROWEST_LEAF) as usize, self.pictures.len());
        self.room = match fit >= count {
            _ if Fit::Panel.is_low(window) => 1,
            true => count,
            false => fit.clamp(1, 2),
        };
        if !self.pictures[self.opened - 1].is_loading() {
            self.age += update.dt;
        }
        // Only a press turns away from what may still be being read.
        if self.age > LEAF_SECONDS && self.opened < self.in_sight().end {
            self.open_next(ctx);
        }
        Transition::Stay
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, in_sight) = (&self.widgets, ctx.strings(), self.in_sight());
        let layout = LeafLayout::new(window_of(ui.0, w.root), self.room, in_sight.len());
        let mut panels = self.page.panels();
        ui.offset(w.story_buttons, layout.buttons.x, layout.buttons.y);
        for (place, leaf) in w.leaf.into_iter().enumerate() {
            let Some((_, key)) = panels.next().filter(|_| in_sight.contains(&place)) else {
                ui.show(*leaf, false);
                continue;
            };
            let along = (place - in_sight.start) as f32 * layout.first.w();
            ui.place(*leaf, layout.first.translate(Vector2::new(along, 0.0)));
            ui.resize(leaf.picture, layout.picture);
            ui.place(leaf.caption, Some(layout.caption).filter(|_| place < self.opened));
            let (texture, is_open) = (self.pictures[place].clone(), place < self.opened);
            let sprite =
                Sprite { texture, uv: Rect::new(0.0, 0.0, 1.0, 1.0), size: Vec2::default() };
            ui.picture(leaf.picture, Some(&sprite).filter(|it| is_open && it.texture.is_ok()));
            let share =
                if place + 1 == self.opened { (self.age / OPENING_SECONDS).min(1.0) } else { 1.0 };
            ui.tint(leaf.picture, Color::WHITE.with_new_alpha((255.0 * share) as u8));
            ui.text(leaf.caption, strings.label(&key));
        }
        ui.text(w.story_title, strings.label(&self.page.title_key()));
        let next = match (self.is_over(), self.leads_to_battle()) {
            (false, _) => text::STORY_NEXT,
            (true, true) => text::FIGHT,
            (true, false) => text::STORY_DONE,
        };
        ui.text(w.story_next.label, strings.get(next));
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        match (button != self.widgets.story_skip, self.is_over()) {
            (true, false) => {
                self.open_next(ctx);
                Transition::Stay
            }
            (true, true) if self.leads_to_battle() => {
                Transition::Close.then(Transition::go(ToRound::Prepare(RoundId::FIRST)))
            }
            _ => Transition::Close,
        }
    }

    fn role_of(&self, button: Button, _: &Context) -> ButtonRole {
        let turns = button == *self.widgets.story_next && self.opened + 1 < self.pictures.len();
        if turns { ButtonRole::Repeating } else { ButtonRole::Single }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some((*self.widgets.story_next).into())
    }
}
