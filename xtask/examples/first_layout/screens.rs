use anyhow::Result;
use castle_game::tooling::*;
use fyrox::{
    core::{algebra::Vector2, color::Color, futures::executor::block_on, pool::Handle},
    gui::{
        HorizontalAlignment as H, Orientation, Thickness, UiNode, UserInterface,
        VerticalAlignment as V,
        brush::Brush,
        font::FontResource,
        formatted_text::WrapMode,
        grid::{GridBuilder, GridDimension},
        image::ImageBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    material::MaterialResource,
};

const INK: Color = Color::opaque(0x2B, 0x1D, 0x1A);
const SOFT: Color = Color::opaque(0x6E, 0x56, 0x48);
const PAPER: Color = Color::opaque(0xF0, 0xE6, 0xD3);
const CREAM: Color = Color::opaque(0xFF, 0xF7, 0xE4);
const GOLD: Color = Color::opaque(0xF2, 0xB7, 0x05);
const RED: Color = Color::opaque(0xD7, 0x26, 0x38);
const BLUE: Color = Color::opaque(0x24, 0x6C, 0x8C);
const SMALL: f32 = 15.0;
const BODY: f32 = 18.0;
const LARGE: f32 = 23.0;
const HUGE: f32 = 30.0;
/// In a list of column widths.
const FIT: f32 = 0.0;
const FILL: f32 = -1.0;

enum Kind {
    Grid(Vec<f32>),
    Stack(Orientation),
    Text { text: String, size: f32, align: H, wrap: bool, outline: bool },
    Image(Option<&'static str>),
    Frame(&'static str, (f32, f32), Thickness),
    Button(&'static str),
}

struct W(Kind, WidgetBuilder, Vec<W>);

fn th(left: f32, top: f32, right: f32, bottom: f32) -> Thickness {
    Thickness { left, top, right, bottom }
}

impl W {
    fn map(self, change: impl FnOnce(WidgetBuilder) -> WidgetBuilder) -> Self {
        Self(self.0, change(self.1), self.2)
    }
    fn name(self, name: &str) -> Self {
        self.map(|b| b.with_name(name))
    }
    fn w(self, width: f32) -> Self {
        self.map(|b| b.with_width(width))
    }
    fn h(self, height: f32) -> Self {
        self.map(|b| b.with_height(height))
    }
    fn at(self, h: H, v: V) -> Self {
        self.map(|b| b.with_horizontal_alignment(h).with_vertical_alignment(v))
    }
    fn mid(self) -> Self {
        self.at(H::Center, V::Center)
    }
    fn m(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        self.map(|b| b.with_margin(th(left, top, right, bottom)))
    }
    fn above(self, gap: f32) -> Self {
        self.m(0.0, gap, 0.0, 0.0)
    }
    fn tint(self, color: Color) -> Self {
        self.map(|b| b.with_background(Brush::Solid(color).into()))
    }
    fn ink(self, color: Color) -> Self {
        self.map(|b| b.with_foreground(Brush::Solid(color).into()))
    }
    fn untouchable(self) -> Self {
        self.map(|b| b.with_hit_test_visibility(false))
    }
    fn hidden(self) -> Self {
        self.map(|b| b.with_visibility(false))
    }
    fn widest(self, width: f32) -> Self {
        self.map(|b| b.with_max_size(Vector2::new(width, f32::INFINITY)))
    }
    fn narrowest(self, width: f32) -> Self {
        self.map(|b| b.with_min_size(Vector2::new(width, 0.0)))
    }
    fn style(mut self, change: impl FnOnce(&mut H, &mut bool, &mut bool)) -> Self {
        if let Kind::Text { align, wrap, outline, .. } = &mut self.0 {
            change(align, wrap, outline);
        }
        self
    }
    fn left(self) -> Self {
        self.style(|align, _, _| *align = H::Left)
    }
    fn wrap(self) -> Self {
        self.style(|_, wrap, _| *wrap = true)
    }
    fn outlined(self) -> Self {
        self.style(|_, _, outline| *outline = true)
    }
}

fn new(kind: Kind, children: Vec<W>) -> W {
    W(kind, WidgetBuilder::new().with_clip_to_bounds(false), children)
}
fn layers(children: Vec<W>) -> W {
    new(Kind::Grid(vec![]), children)
}
fn columns(widths: &[f32], children: Vec<W>) -> W {
    new(Kind::Grid(widths.to_vec()), children)
}
fn column(children: Vec<W>) -> W {
    new(Kind::Stack(Orientation::Vertical), children)
}
fn row(children: Vec<W>) -> W {
    new(Kind::Stack(Orientation::Horizontal), children)
}
fn text(text: &str, size: f32) -> W {
    new(
        Kind::Text { text: text.into(), size, align: H::Center, wrap: false, outline: false },
        vec![],
    )
    .ink(INK)
    .untouchable()
}
fn pale(words: &str, size: f32) -> W {
    text(words, size).ink(PAPER)
}
fn picture(sprite: &'static str, width: f32, height: f32) -> W {
    new(Kind::Image(Some(sprite)), vec![]).w(width).h(height).mid().tint(Color::WHITE).untouchable()
}
fn icon(sprite: &'static str, side: f32) -> W {
    picture(sprite, side, side)
}
fn frame(sprite: &'static str, corner: (f32, f32), padding: Thickness, children: Vec<W>) -> W {
    new(Kind::Frame(sprite, corner, padding), children).tint(Color::WHITE)
}
fn plaque(child: W) -> W {
    frame("plaque", (16.0, 16.0), th(9.0, 6.0, 10.0, 6.0), vec![child]).untouchable()
}
fn inset(child: W) -> W {
    frame("inset", (14.0, 14.0), th(12.0, 9.0, 12.0, 9.0), vec![child])
}
fn banner(label: W) -> W {
    frame("banner", (48.0, 0.0), th(46.0, 0.0, 46.0, 5.0), vec![row(vec![label.ink(CREAM)]).mid()])
        .h(64.0)
        .untouchable()
}
fn gauge(name: &str, color: Color, height: f32) -> W {
    let fill = frame("bar-fill", (6.0, 6.0), th(0.0, 0.0, 0.0, 0.0), vec![]).tint(color).name(name);
    frame("bar-frame", (9.0, 9.0), th(3.0, 3.0, 3.0, 3.0), vec![fill])
        .h(height)
        .at(H::Stretch, V::Center)
        .untouchable()
}
fn button(sprite: &'static str, name: &str, child: W) -> W {
    new(Kind::Button(sprite), vec![child]).name(name).h(48.0)
}
fn gold(name: &str, child: W) -> W {
    button("button-gold", name, child)
}
fn paper(name: &str, child: W) -> W {
    button("button-paper", name, child)
}
fn square(name: &str, sprite: &'static str) -> W {
    paper(name, icon(sprite, 26.0)).w(46.0).h(46.0)
}
fn labelled(sprite: &'static str, label: W) -> W {
    row(vec![icon(sprite, 24.0).m(0.0, 0.0, 6.0, 0.0), label]).mid()
}
fn action(name: &str, sprite: &'static str, key: &str) -> W {
    paper(name, labelled(sprite, text(key, BODY)))
}
fn pair(first: W, second: W) -> W {
    columns(&[FILL, 6.0, FILL], vec![first, layers(vec![]), second])
}
fn tally(sprite: &'static str, label: W) -> W {
    columns(&[FIT, FILL], vec![icon(sprite, 22.0).m(0.0, 0.0, 5.0, 0.0), label.left()]).h(22.0)
}
fn scrim(color: Color) -> W {
    new(Kind::Image(None), vec![]).tint(color).name("scrim")
}
fn panel(width: f32, children: Vec<W>) -> W {
    frame("panel", (32.0, 32.0), th(22.0, 22.0, 22.0, 22.0), vec![column(children)])
        .widest(width)
        .at(H::Stretch, V::Center)
        .m(4.0, 0.0, 4.0, 0.0)
}
/// A panel under a ribbon, over a shade that takes every click.
fn dialog(width: f32, title: W, mut children: Vec<W>) -> Vec<W> {
    children.insert(0, layers(vec![]).h(22.0));
    let ribbon = banner(title).narrowest(250.0).at(H::Center, V::Top);
    let both = layers(vec![panel(width, children).m(4.0, 24.0, 4.0, 0.0), ribbon]);
    vec![scrim(INK.with_new_alpha(115)), column(vec![both]).at(H::Stretch, V::Center)]
}
fn stars(names: [&str; 3], side: f32) -> W {
    let star = |name| {
        layers(vec![icon("star-empty", side), icon("star", side).name(name)]).w(side + 4.0).h(side)
    };
    row(names.map(star).into()).mid()
}

fn title() -> Vec<W> {
    let buttons = column(vec![
        gold("start", labelled("icon-sword", text("@start", HUGE))).h(62.0),
        action("title-settings", "icon-settings", "@settings").above(6.0),
        action("quit", "icon-quit", "@quit").above(6.0),
    ]);
    vec![
        picture("logo:logo-en", 350.0, 162.0).name("logo").at(H::Center, V::Top).above(34.0),
        buttons.w(224.0).at(H::Center, V::Bottom).m(0.0, 0.0, 0.0, 40.0),
        text("v0.0.0", SMALL)
            .ink(CREAM)
            .outlined()
            .name("version")
            .w(60.0)
            .h(20.0)
            .at(H::Right, V::Bottom)
            .m(0.0, 0.0, 12.0, 10.0),
    ]
}

fn loading() -> Vec<W> {
    let middle = column(vec![
        picture("logo:emblem", 150.0, 150.0),
        text("@loading", LARGE).above(14.0),
        gauge("loading-gauge", GOLD, 24.0).above(14.0),
    ]);
    vec![scrim(PAPER), middle.w(280.0).mid()]
}

fn round_select() -> Vec<W> {
    let name = plaque(
        column(vec![
            text("Stage 1", SMALL).ink(GOLD).name("stage-number"),
            pale("Meadow", LARGE).name("stage-name"),
        ])
        .at(H::Stretch, V::Center),
    );
    let header = columns(
        &[FIT, FILL, FIT],
        vec![
            square("previous-stage", "icon-left").mid(),
            name.m(3.0, 0.0, 3.0, 0.0),
            square("next-stage", "icon-right").mid(),
        ],
    );
    let counts = column(vec![
        tally("star", pale("0/240", BODY).name("map-stars")),
        tally("icon-coin", pale("0", BODY).name("map-gold")).above(3.0),
        tally("icon-xp", pale("Lv. 1", BODY).name("map-level")).above(3.0),
    ]);
    vec![
        header.name("map-header").w(356.0).h(58.0).at(H::Center, V::Top).above(5.0),
        plaque(counts.m(2.0, 4.0, 2.0, 4.0))
            .name("map-tally")
            .w(128.0)
            .at(H::Left, V::Bottom)
            .m(8.0, 0.0, 0.0, 8.0),
        row(vec![
            square("map-home", "icon-home"),
            square("map-settings", "icon-settings").m(6.0, 0.0, 0.0, 0.0),
        ])
        .at(H::Right, V::Bottom)
        .m(0.0, 0.0, 8.0, 8.0),
    ]
}

fn hud() -> Vec<W> {
    let bar =
        |name, color, label: W| layers(vec![gauge(name, color, 22.0), label.ink(CREAM).outlined()]);
    let castle = plaque(
        column(vec![
            tally("icon-castle", bar("castle-gauge", RED, text("10/10", SMALL).name("castle-hp"))),
            tally(
                "icon-xp",
                bar(
                    "xp-gauge",
                    Color::opaque(0x2E, 0x86, 0xAB),
                    text("Lv. 1", SMALL).name("level-name"),
                ),
            )
            .above(3.0),
            columns(
                &[FIT, FILL],
                vec![
                    icon("icon-coin", 22.0).name("purse").m(0.0, 0.0, 7.0, 0.0),
                    pale("0", BODY).left().name("gold"),
                ],
            )
            .h(22.0)
            .above(3.0),
        ])
        .m(0.0, 3.0, 0.0, 3.0),
    );
    let clock = plaque(columns(
        &[FIT, FILL, FIT, 37.0],
        vec![
            text("1-1", BODY).ink(GOLD).name("round-name"),
            layers(vec![]),
            icon("icon-clock", 20.0),
            pale("2:00", BODY).name("clock"),
        ],
    ));
    let controls = column(vec![
        row(vec![
            paper("speed", text("1x", BODY).name("speed-name")).w(52.0).h(46.0),
            square("pause", "icon-pause").m(3.0, 0.0, 0.0, 0.0),
        ]),
        plaque(labelled("icon-monster", pale("0", BODY).name("monsters-left"))).h(38.0).above(3.0),
    ]);
    let boss = layers(vec![
        gauge("boss-gauge", RED, 28.0),
        text("Boss", BODY).ink(CREAM).outlined().name("boss-name"),
    ])
    .h(28.0);
    vec![
        castle.name("castle-column").w(112.0).at(H::Left, V::Top).m(4.0, 4.0, 0.0, 0.0),
        clock.name("clock-plate").w(124.0).h(38.0).at(H::Center, V::Top).above(4.0),
        controls.name("control-column").at(H::Right, V::Top).m(0.0, 4.0, 4.0, 0.0),
        boss.name("boss-plate").w(344.0).at(H::Center, V::Bottom).m(0.0, 0.0, 0.0, 3.0).hidden(),
        banner(text("Banner", BODY).name("banner-text"))
            .name("banner")
            .narrowest(240.0)
            .at(H::Center, V::Bottom)
            .m(0.0, 0.0, 0.0, 6.0)
            .hidden(),
    ]
}

fn round_clear() -> Vec<W> {
    let cheer = column(vec![
        icon("icon-trophy", 72.0),
        banner(text("@round-clear", HUGE)).narrowest(300.0).mid(),
    ]);
    vec![scrim(Color::TRANSPARENT), cheer.name("clear-banner").mid().m(0.0, 0.0, 0.0, 140.0)]
}

fn ending() -> Vec<W> {
    let story = panel(
        440.0,
        vec![
            text("@ending-title", LARGE).ink(RED),
            text("@ending-story", BODY).wrap().above(8.0),
            labelled("star", text("Stars", BODY).name("ending-stars")).above(8.0),
            text("@ending-thanks", BODY).ink(BLUE).above(6.0),
            pair(
                action("ending-map", "icon-map", "@map"),
                action("ending-home", "icon-home", "@title"),
            )
            .above(10.0),
        ],
    );
    vec![story.at(H::Stretch, V::Bottom).m(4.0, 0.0, 4.0, 14.0)]
}

fn pause() -> Vec<W> {
    dialog(
        310.0,
        text("@paused", LARGE),
        vec![
            gold("resume", labelled("icon-play", text("@resume", LARGE))).h(56.0),
            action("pause-settings", "icon-settings", "@settings").above(6.0),
            action("restart", "icon-retry", "@restart").above(6.0),
            pair(
                action("pause-map", "icon-map", "@map"),
                action("pause-home", "icon-home", "@title"),
            )
            .above(6.0),
        ],
    )
}

fn result() -> Vec<W> {
    let earned = |sprite, key, name| {
        row(vec![
            icon(sprite, 24.0),
            text(key, BODY).ink(SOFT).m(5.0, 0.0, 6.0, 0.0),
            text("+0", BODY).name(name),
        ])
        .mid()
    };
    let rewards = inset(column(vec![
        pair(
            earned("icon-coin", "@result-gold", "result-gold"),
            earned("icon-xp", "@result-xp", "result-xp"),
        ),
        columns(
            &[FIT, FILL],
            vec![
                text("Lv. 1", BODY).name("result-level").m(0.0, 0.0, 8.0, 0.0),
                gauge("result-xp-gauge", Color::opaque(0x2E, 0x86, 0xAB), 20.0),
            ],
        )
        .above(6.0),
    ]));
    dialog(
        380.0,
        text("1-1", LARGE).name("result-title"),
        vec![
            stars(["first-star", "second-star", "third-star"], 72.0),
            text("Cause", BODY).wrap().name("result-cause").above(4.0),
            text("Score", LARGE).name("result-score").above(8.0),
            text("Best", BODY).ink(RED).name("result-best").above(3.0),
            rewards.name("rewards").above(8.0),
            text("Note", SMALL).ink(BLUE).wrap().name("result-note").above(8.0),
            gold("next", labelled("icon-play", text("Next", LARGE).name("next-name")))
                .h(56.0)
                .above(10.0),
            pair(
                gold("retry", labelled("icon-retry", text("@retry", BODY))),
                action("result-map", "icon-map", "@map"),
            )
            .above(6.0),
            pair(
                action("watch", "icon-watch", "@watch"),
                action("export-replay", "icon-export", "@export"),
            )
            .above(6.0),
        ],
    )
}

fn round_card() -> Vec<W> {
    let mut foes: Vec<_> = ["first-foe", "second-foe", "third-foe", "fourth-foe"]
        .map(|name| icon("battle:imp", 50.0).name(name).at(H::Center, V::Bottom))
        .into();
    foes.push(icon("battle:king-slime", 80.0).name("champion-foe"));
    dialog(
        380.0,
        text("Round 1-1", LARGE).name("card-title"),
        vec![
            stars(["card-first-star", "card-second-star", "card-third-star"], 50.0),
            text("Best", BODY).ink(SOFT).name("card-best").above(4.0),
            inset(column(vec![
                row(foes).mid(),
                text("Monsters", BODY).name("card-monsters").above(6.0),
                text("Boss", BODY).ink(RED).wrap().name("card-champion").above(5.0),
                labelled("icon-clock", text("Limit", BODY).name("card-limit")).above(4.0),
            ]))
            .above(8.0),
            text("@card-classic", SMALL).ink(BLUE).wrap().above(8.0),
            columns(
                &[110.0, FILL],
                vec![
                    paper("card-close", text("@close", BODY)).h(56.0),
                    gold("fight", labelled("icon-sword", text("@fight", LARGE)))
                        .h(56.0)
                        .m(6.0, 0.0, 0.0, 0.0),
                ],
            )
            .above(10.0),
        ],
    )
}

fn settings() -> Vec<W> {
    let line =
        |key, control: W| columns(&[FILL, 152.0], vec![text(key, BODY).left(), control]).above(4.0);
    let stepper = |key, name: &str| {
        let parts = vec![
            square(&format!("{name}-down"), "icon-minus"),
            text("100%", BODY).name(&format!("{name}-value")),
            square(&format!("{name}-up"), "icon-plus"),
        ];
        line(key, columns(&[FIT, FILL, FIT], parts).h(46.0))
    };
    let switch = |key, name: &str| {
        let state = row(vec![
            icon("icon-check", 22.0).name(&format!("{name}-icon")).m(0.0, 0.0, 6.0, 0.0),
            text("On", BODY).name(&format!("{name}-name")),
        ])
        .mid();
        line(key, paper(name, state).h(46.0))
    };
    let general = column(vec![
        line("@language", paper("language", text("English", BODY).name("language-name")).h(46.0)),
        stepper("@music", "music"),
        stepper("@effects", "effects"),
        stepper("@interface-scale", "scale"),
        switch("@full-screen", "full-screen"),
    ]);
    let battle = column(vec![
        switch("@screen-shake", "shake"),
        switch("@flashes", "flashes"),
        switch("@damage-numbers", "numbers"),
        switch("@hold-to-tap", "hold"),
        text("@hold-to-tap-help", SMALL).ink(SOFT).wrap().above(8.0),
    ]);
    let save = column(vec![
        inset(text("Summary", BODY).wrap().name("save-summary")).above(6.0),
        action("export-save", "icon-export", "@export-save").above(8.0),
        action("import-save", "icon-import", "@import-save").above(6.0),
        action("reset-save", "icon-warning", "@reset-save").above(22.0),
    ]);
    let tab = |name, key| gold(name, text(key, BODY)).h(46.0).m(1.0, 0.0, 1.0, 0.0);
    dialog(
        400.0,
        text("@settings", LARGE),
        vec![
            columns(
                &[FILL, FILL, FILL],
                vec![
                    tab("general-tab", "@tab-general"),
                    tab("battle-tab", "@tab-battle"),
                    tab("save-tab", "@tab-save"),
                ],
            ),
            layers(vec![
                general.name("general-page"),
                battle.name("battle-page").hidden(),
                save.name("save-page").hidden(),
            ])
            .h(268.0)
            .above(8.0),
            gold("settings-close", text("@close", BODY)).w(180.0).mid(),
        ],
    )
}

fn prompt() -> Vec<W> {
    let buttons = row(vec![
        paper("prompt-no", text("@cancel", BODY)).w(130.0).m(3.0, 0.0, 3.0, 0.0),
        gold("prompt-yes", text("Yes", BODY).name("prompt-yes-name"))
            .w(130.0)
            .m(3.0, 0.0, 3.0, 0.0),
    ]);
    let words = text("Question", BODY).wrap().name("prompt-text").m(4.0, 8.0, 4.0, 0.0);
    vec![
        scrim(INK.with_new_alpha(115)),
        panel(460.0, vec![icon("icon-warning", 40.0), words, buttons.mid().above(16.0)]),
    ]
}

fn notices() -> Vec<W> {
    let note = |name: &str, color| {
        plaque(
            column(vec![text("Notice", BODY).ink(color).wrap().name(&format!("{name}-text"))])
                .m(4.0, 5.0, 2.0, 5.0),
        )
        .name(name)
        .hidden()
    };
    vec![
        plaque(row(vec![text("Mode", BODY).ink(GOLD).name("mode-text")]).mid())
            .name("mode")
            .w(112.0)
            .h(36.0)
            .hidden()
            .at(H::Left, V::Top)
            .m(4.0, 96.0, 0.0, 0.0),
        note("toast", PAPER).widest(340.0).at(H::Stretch, V::Top).m(8.0, 68.0, 8.0, 0.0),
        note("error", Color::opaque(0xFF, 0xB0, 0xA4))
            .widest(560.0)
            .at(H::Stretch, V::Bottom)
            .m(8.0, 0.0, 8.0, 12.0),
    ]
}

struct Kit<'a> {
    loader: &'a Loader,
    font: FontResource,
    material: MaterialResource,
}

impl Kit<'_> {
    fn sprite(&self, name: &str) -> Sprite {
        let (atlas, name) = name.split_once(':').unwrap_or(("ui", name));
        block_on(Atlas::load(self.loader, atlas)).unwrap().sprite(name).unwrap()
    }

    fn build(&self, W(kind, mut widget, children): W, ui: &mut UserInterface) -> Handle<UiNode> {
        let spread = matches!(&kind, Kind::Grid(widths) if !widths.is_empty());
        for (index, child) in children.into_iter().enumerate() {
            widget = widget.with_child(
                self.build(child.map(|b| b.on_column(if spread { index } else { 0 })), ui),
            );
        }
        let ctx = &mut ui.build_ctx();
        let fast =
            |widget: WidgetBuilder| widget.with_material(WidgetMaterial(self.material.clone()));
        let frame = |widget, name, (x, y): (f32, f32), padding| {
            let sprite = self.sprite(name);
            Frame {
                widget,
                texture: Some(sprite.texture),
                uv_rect: sprite.uv,
                drawing_size: Vector2::new(sprite.size.x, sprite.size.y),
                corner: Vector2::new(x, y),
                padding,
                fill: 1.0,
            }
        };
        match kind {
            Kind::Grid(widths) => {
                let size = |&width: &f32| match width {
                    FIT => GridDimension::auto(),
                    FILL => GridDimension::stretch(),
                    _ => GridDimension::strict(width),
                };
                let rows = if spread { vec![GridDimension::stretch()] } else { vec![] };
                GridBuilder::new(widget)
                    .add_rows(rows)
                    .add_columns(widths.iter().map(size).collect())
                    .build(ctx)
                    .to_base()
            }
            Kind::Stack(orientation) => {
                StackPanelBuilder::new(widget).with_orientation(orientation).build(ctx).to_base()
            }
            Kind::Text { text, size, align, wrap, outline } => {
                let label = TextBuilder::new(widget)
                    .with_text(text)
                    .with_font(self.font.clone())
                    .with_font_size(size.into())
                    .with_horizontal_text_alignment(align)
                    .with_vertical_text_alignment(V::Center)
                    .with_wrap(if wrap { WrapMode::Word } else { WrapMode::NoWrap })
                    .with_trim_text(size == LARGE)
                    .with_shadow(outline)
                    .with_shadow_brush(Brush::Solid(INK))
                    .with_shadow_dilation(0.0)
                    .with_shadow_offset(Vector2::new(1.0, 1.0))
                    .build(ctx);
                if wrap {
                    ctx[label].formatted_text.borrow_mut().set_line_space(4.0);
                }
                label.to_base()
            }
            Kind::Image(sprite) => {
                let mut image = ImageBuilder::new(fast(widget))
                    .with_keep_aspect_ratio(false)
                    .with_sync_with_texture_size(false);
                if let Some(sprite) = sprite.map(|name| self.sprite(name)) {
                    image = image.with_texture(sprite.texture).with_uv_rect(sprite.uv);
                }
                image.build(ctx).to_base()
            }
            Kind::Frame(name, corner, padding) => {
                let node = frame(fast(widget).build(ctx), name, corner, padding);
                ctx.add(node).to_base()
            }
            Kind::Button(name) => {
                let node =
                    frame(fast(widget).build(ctx), name, (20.0, 20.0), th(6.0, 0.0, 6.0, 5.0));
                ctx.add(FrameButton::new(node, self.sprite("button-paper").uv)).to_base()
            }
        }
    }
}

pub fn all(project: &Project) -> Result<()> {
    let loader = project.loader();
    let kit = Kit {
        loader,
        font: block_on(loader.resource("font/castle-round.ttf"))?,
        material: block_on(loader.resource("shaders/canvas.material"))?,
    };
    let sheets = [
        ("title", title()),
        ("loading", loading()),
        ("round-select", round_select()),
        ("hud", hud()),
        ("round-clear", round_clear()),
        ("ending", ending()),
        ("pause", pause()),
        ("result", result()),
        ("round-card", round_card()),
        ("settings", settings()),
        ("prompt", prompt()),
        ("notices", notices()),
    ];
    for (name, children) in sheets {
        let mut ui = UserInterface::new(Vector2::new(640.0, 640.0));
        kit.build(layers(children).name("sheet").w(640.0).h(640.0), &mut ui);
        ui.save(format!("data/ui/{name}.ui").as_ref())?;
    }
    Ok(())
}
