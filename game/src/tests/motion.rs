//! How a battle is shown: the rigs, the weight of hits, the music and the HUD.

use super::{shipped::shipped_data, waves::in_round, *};
use crate::{
    services::assets::{Clip, Strings, Trade, load_rig},
    sessions::Actor,
    ui::{bounds_in_sight, bounds_of},
};
use castle_rules::{BotKind, Command, Phase, Rank, content::Balance};
use fyrox::{core::futures::executor::block_on, keyboard::KeyCode};
use std::collections::BTreeSet;

fn clip_of(actor: &Actor) -> Option<Clip> {
    actor.moment[0].map(|it| it.0)
}

#[test]
fn every_shipped_figure_has_clips_of_its_own_and_every_monster_its_own_gait() {
    use Clip::*;
    let project = Project::open(&shipped_data()).unwrap();
    let (content, loader) = (project.content().unwrap(), project.loader());

    let require = |name: &str, clips: &[Clip]| {
        let rig = block_on(load_rig(loader, name)).unwrap();
        assert_eq!(clips.iter().find(|&&it| !rig.has_own(it)), None, "{name}");
        rig
    };
    let mut gaits = BTreeSet::new();
    for species in content.bestiary().iter().take(56) {
        let name = species.id.as_str();
        let rig = require(name, &[Walk, Fall, Land, Act, Attack, Hurt, Die]);
        assert_ne!(rig.scars(0.01), rig.scars(1.0), "{name} shows no wound");
        assert!(gaits.insert(format!("{:?}", rig.animation(Walk).unwrap().tracks)), "{name}");
        assert!(species.traits.shield.is_none() || rig.shield().is_some_and(|it| it.1.is_some()));
        if species.rank != Rank::Normal {
            require(name, &[Enter, WindUp, Trick]);
        }
    }
    let arsenal = content.arsenal();
    for form in arsenal.weapons().iter().take(12).flat_map(|it| [&it.base, &it.evolved]) {
        require(&ContentKey::Weapon(&form.id).key(), &[Idle, WindUp, Act]);
    }
    for (warden, soul) in arsenal.wardens().iter().zip(arsenal.souls()).take(4) {
        require(&ContentKey::Warden(&warden.id).key(), &[Idle, Walk, Act, Hurt, Cheer, Down]);
        require(&ContentKey::Soul(&soul.id).key(), &[Idle, Act]);
    }
    for trade in Trade::iter() {
        require(&ContentKey::Resident(trade).key(), &[Idle, Act]);
    }
}

#[test]
fn a_battle_loads_the_rigs_of_its_own_figures_and_no_others() {
    in_round("1-3", |game| {
        game.wait_for_rigs();
        let has = |name: &'static str| {
            game.with_director(move |it, _| it.ctx.assets.rigs.get(name).whole.is_some())
        };
        assert!(has("imp") && has("lid-goblin") && has("warden-shaman"));
        assert!(!has("boar") && !has("yeomra") && !has("resident-gumiho"));
    });
}

#[test]
fn a_monster_falls_lands_walks_and_strikes_as_it_reaches_the_gate() {
    play_first_round(classic(), |game| {
        game.wait_for_rigs();
        let mut seen = Vec::new();
        let (mut seen, last_blow) = game.of_battle(move |it| {
            let cue = it.cast.actor(MonsterId(0))?.moment[0]?;
            let last = seen.last().copied().filter(|_| it.battle().arrivals() > 0);
            seen.push(cue);
            Some((Vec::from_iter(seen.iter().map(|it| it.0)), last?.1))
        });
        seen.dedup();
        assert_eq!(seen, [Clip::Fall, Clip::Land, Clip::Walk, Clip::Attack]);
        assert!(last_blow > 0.9, "{last_blow}");
    });
}

#[test]
fn harm_shows_on_a_body_and_the_dead_play_out_their_death() {
    play(Launch { round: Some(round("4-1")), sandbox: true, ..classic() }, |game| {
        game.wait_for(Showing::Playing);
        game.wait_for_rigs();
        game.of_battle(|it| it.battle().monsters().first().filter(|it| it.height == 0.0).map(drop));
        let scars = || game.of_battle(|it| Some(it.cast.actor(MonsterId(0))?.scars));
        let (whole, tap) = (scars(), || game.click_field(game.drawn()[0].1));
        (0..4).for_each(|_| tap());
        assert_ne!(scars(), whole);
        tap();
        assert_eq!(
            game.of_battle(|it| Some(Vec::from_iter(it.cast.dying.iter().map(clip_of)))),
            [Some(Clip::Die)]
        );
        game.wait_seconds(1.0);
        assert!(game.of_battle(|it| Some(it.cast.dying.is_empty())));
    });
}

#[test]
fn a_broken_shield_leaves_its_bearer() {
    in_round("1-3", |game| {
        game.wait_for_rigs();
        game.input(Input::MouseMoved(game.pixel_at(game.until_a_shield_lands())));
        let bare = || {
            game.with_director(|director, _| {
                let (gear, _) = director.ctx.assets.rigs.get("lid-goblin").shield().unwrap();
                let session = director.battle().unwrap();
                let actors =
                    session.battle().monsters().iter().filter_map(|it| session.cast.actor(it.id));
                actors
                    .filter(|it| {
                        it.species.as_str() == "lid-goblin" && it.scars.dropped.contains(gear)
                    })
                    .count()
            })
        };
        let before = bare();
        game.press(KeyCode::KeyR);
        assert_eq!(bare(), before + 1);
    });
}

#[test]
fn a_card_holds_and_shoves_its_monster_on_the_screen_alone() {
    play(Launch { round: Some(round("7-1")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        let id =
            game.of_battle(|it| Some(it.battle().foremost(|it| it.phase == Phase::Walking)?.id));
        let mut unshown = game.of_battle(move |it| {
            it.cast.hit(
                id,
                crate::sessions::Hit { flash_seconds: 0.1, push: Some(Vec2::new(0.0, -26.0)) },
            );
            Some(it.run.clone())
        });
        let mut frames = Vec::new();
        let frames = game.of_battle(move |it| {
            frames.push(it.cast.actor(id).map(|it| (it.moment[0], it.offset().y))?);
            (frames.len() == 30).then(|| frames.clone())
        });
        assert_eq!(frames[1], frames[3], "it is held");
        assert!(frames.iter().any(|it| it.1 < -24.0) && frames[29].1 == 0.0);
        let shown = game.battle();
        (unshown.battle().tick()..shown.tick()).for_each(|_| _ = unshown.step());
        assert_eq!(unshown.battle().state_hash(), shown.state_hash());
    });
}

#[test]
fn a_boss_trades_a_line_and_is_paid_for_before_its_death_has_played() {
    let saves = save_at("1-10", &[], json!({}));
    play(
        Launch {
            round: Some(round("1-10")),
            difficulty: Some(Difficulty::Classic),
            ..saving_in(&saves)
        },
        |game| {
            game.wait_for(Showing::Playing);
            game.command(Command::GodMode(true));
            game.wait_for_rigs();
            game.let_bot_play(BotKind::Expert, |it| it.champion().is_some());
            for line in ["Bow to me!", "That cape is our sky!"] {
                game.of_battle(move |it| {
                    it.banners.showing().filter(|it| it.text.contains(line)).map(drop)
                });
            }
            game.until_director(|director, ui| {
                let session = director.battle()?;
                let Some(at) =
                    session.battle().monsters().last().map(|it| session.crowd.centre(it))
                else {
                    return Some(());
                };
                director.take_input(Input::MouseMoved(director.ctx.viewport.to_window(at)), ui);
                [Input::MouseDown, Input::MouseUp]
                    .into_iter()
                    .for_each(|it| director.take_input(it, ui));
                None
            });
            game.wait_seconds(0.5);
            assert_eq!(game.screen(), Showing::Playing);
            assert!(stored_profile(&saves).has_cleared(test_content().campaign(), round("1-10")));
            game.wait_for(Showing::RoundClear);
        },
    );
}

#[test]
fn the_music_surges_with_a_great_wave_and_never_past_full_scale() {
    in_round("1-3", |game| {
        let gains =
            || game.until(|game, ctx| Some(game.running()?.ctx.audio.music_gains(ctx.scenes)));
        game.command(Command::GodMode(true));
        game.wait_seconds(1.0);
        let [calm, silent] = gains();
        game.let_bot_play(BotKind::Idle, |it| {
            it.setup().waves[..it.storm().unwrap().broken].last().is_some_and(|it| it.is_big)
        });
        game.wait_seconds(2.5);
        let [body, surge] = gains();
        assert!(calm > 0.0 && silent == 0.0 && surge > 0.5 * calm, "{calm} {silent} {surge}");
        // Each is baked to a peak of -3 dB.
        assert!(0.71 * (body + surge) < calm);
    });
}

#[test]
fn a_late_battle_shows_only_the_readouts_that_matter() {
    play(Launch { round: Some(round("8-7")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.wait_updates(3);
        let shown = |names: [&'static str; 7]| {
            Vec::from_iter(names.into_iter().filter(|it| game.shows(it)))
        };
        let all = [
            "castle-row",
            "mana-row",
            "warden-row",
            "flick-row",
            "yang-plate",
            "level-row",
            "boss-plate",
        ];
        assert_eq!(shown(all), ["castle-row", "mana-row"]);
        game.command(Command::GodMode(true));
        game.let_bot_play(BotKind::Idle, |it| {
            it.combat().is_some_and(|it| it.warden.hp < it.warden.max_hp)
        });
        game.wait_updates(3);
        assert!(game.shows("warden-row"));
    });
}

#[test]
fn no_words_cover_the_gate_and_a_refusal_shakes_its_own_button() {
    play(Launch { round: Some(round("3-1")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        for (width, height) in
            [(1280.0, 720.0), (1024.0, 768.0), (360.0, 640.0), (640.0, 360.0), (3440.0, 1440.0)]
        {
            game.resize(width, height);
            let at_rest = game.with_director(|it, ui| bounds_of(ui, it.widget("first-card")));
            game.of_battle(|it| {
                it.banners.push("One banner of as many as eight words".to_owned().into(), 1.0);
                (0..2).for_each(|_| it.command(Command::Card(0, castle_rules::Point(500, 500))));
                Some(())
            });
            game.wait_updates(5);
            game.with_director(move |director, ui| {
                let gate = Vec2::from(director.battle().unwrap().battle().layout().gate);
                let gate = director.ctx.viewport.square_round(gate + Vec2::new(0.0, 90.0), 90.0);
                for words in ["hint", "banner"] {
                    let bounds = bounds_in_sight(ui, director.widget(words)).unwrap();
                    assert!(!bounds.intersects(gate), "{words} at {width} × {height}");
                }
                assert_ne!(bounds_of(ui, director.widget("first-card")), at_rest);
                assert_eq!(director.ctx.toasts.messages.showing(), None);
            });
            game.wait_seconds(0.5);
        }
    });
}

#[test]
fn every_line_in_a_battle_has_eight_words_at_most() {
    let content = Project::open(&shipped_data()).unwrap().content().unwrap();
    let in_battle = |it: &ContentKey| {
        use ContentKey::*;
        matches!(
            it,
            Trick(_)
                | Trait(_)
                | Behaviour(_)
                | Feature(_)
                | Card(_)
                | Soul(_)
                | Event(_)
                | Landmark(_)
        )
    };
    let topics = ContentKey::all(&content).filter(in_battle);
    let topics = Vec::from_iter(
        topics.chain(Balance::iter().filter(|it| it.is_extreme()).map(ContentKey::Balance)),
    );
    for language in ["en", "ko"] {
        let file =
            fs::read_to_string(shipped_data().join(format!("locales/{language}.ftl"))).unwrap();
        let strings = Strings::parse(language.parse().unwrap(), file.as_bytes()).unwrap();
        let kinds = ["line-", "hint-", "banner-", "refusal-", "taunt-", "retort-"];
        let keys = file.lines().filter_map(|it| Some(it.split_once(" =")?.0));
        let keys = keys.filter(|it| kinds.iter().any(|kind| it.starts_with(kind)));
        let texts =
            keys.map(|it| strings.label(it)).chain(topics.iter().map(|&it| strings.about(it)));
        let lines = texts.flat_map(|it| Vec::from_iter(it.lines().map(str::to_owned)));
        assert_eq!(Vec::from_iter(lines.filter(|it| it.split_whitespace().count() > 8)), [""; 0]);
    }
}

#[test]
fn a_faulty_motion_is_refused_by_its_file_and_place_and_the_battle_goes_on() {
    for (text, cause) in [
        (
            r#"{"clips": {"walk": {"seconds": 1, "parts": {"lge": {}}}}}"#,
            "at clips.walk: there is no part `lge`",
        ),
        (r#"{"clips": {"wlak": {"seconds": 1}}}"#, "unknown variant `wlak`"),
        (
            r#"{"clips": {"die": {"seconds": 0}}}"#,
            "line 1, at clips.die.seconds: 0 is not a number",
        ),
    ] {
        let data = copy_of_data();
        fs::write(data.path().join("motions/imp.json"), text).unwrap();
        let project = Project::open(data.path()).unwrap();
        let problem = block_on(crate::services::assets::load_rig(project.loader(), "imp"))
            .err()
            .unwrap()
            .to_string();
        assert!(problem.starts_with("motions/imp.json") && problem.contains(cause), "{problem}");
        play_first_round(Launch { data_folder: Some(data.path().into()), ..launch() }, |game| {
            game.wait_for_rigs();
            game.expect_text(&problem);
            game.tap_to_the_end();
            game.wait_for(Showing::RoundClear);
        });
    }
}
