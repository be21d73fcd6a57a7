use super::{
    ability::{Ability, Control},
    actor::Props,
    cast::Cast,
    crowd::Crowd,
    reticle::Reticle,
    spots::{Cloud, FeatureSpot},
    style::BattleStyle,
    swipe::Swipe,
};
use crate::{
    context::Context,
    render::Effects,
    services::{
        assets::{ContentKey, Sprite, Troupe},
        input::PointerId,
        saves::Settings,
        toasts::MessageQueue,
    },
};
use castle_rules::{
    Battle, Combat, Command, Content, Event, Gain, Level, Monster, Outcome, Point, Profile,
    Refusal, Run, Settlement, TICKS_PER_SECOND, Vec2,
};

/// A line of news, or of speech.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub text: String,
    pub picture: Option<Sprite>,
}

impl From<String> for Banner {
    fn from(text: String) -> Self {
        Self { text, picture: None }
    }
}

/// What a battle has paid.
#[derive(Clone)]
pub struct Receipt {
    pub settlement: Settlement,
    pub gains: Vec<Gain>,
}

pub struct BattleSession {
    pub run: Run,
    pub style: BattleStyle,
    /// Whether its time passes: nothing covers it, and it has not ended.
    pub is_running: bool,
    /// The part of a tick that has passed since the last one.
    pub ticks_owed: f32,
    /// Taps that the `Combat` script has yet to take. `None` lands wherever the reticle is by then.
    pub taps: Vec<Option<Vec2>>,
    /// Likewise. They follow the taps that began them.
    pub flicks: Vec<Command>,
    swipes: Vec<Swipe>,
    /// Every species that the battle can show.
    species: Troupe,
    /// What is still down after a tap, the latest last.
    pub held: Vec<PointerId>,
    /// What has been picked up from its button, and by what.
    pub drags: Vec<(PointerId, Ability)>,
    pub reticle: Reticle,
    pub crowd: Crowd,
    pub cast: Cast,
    pub effects: Effects,
    /// The button that gave the last order, and those that have given any.
    pub last_used: Option<Control>,
    pub used: Vec<Control>,
    /// The last that the player met: its button, its reason, and when on the game's clock.
    pub refusal: Option<(Control, Refusal, f32)>,
    /// The words that the `Hud` script has yet to open the battle with.
    pub opening: Option<String>,
    pub banners: MessageQueue<Banner>,
    /// Whether the clock is about to run out.
    pub is_hurried: bool,
    /// As last ordered, which the rules hear of at their next tick.
    pub god_mode: bool,
    pub receipt: Option<Receipt>,
    /// Whether the next tick has its answer to a level's choices.
    has_answered: bool,
}

impl BattleSession {
    pub fn new(run: Run, style: BattleStyle) -> Self {
        Self {
            god_mode: run.battle().is_in_god_mode(),
            species: run.battle().setup().species().iter().map(ToString::to_string).collect(),
            cast: Cast::default(),
            last_used: None,
            used: Vec::new(),
            refusal: None,
            flicks: Vec::new(),
            swipes: Vec::new(),
            run,
            style,
            is_running: false,
            ticks_owed: 0.0,
            taps: Vec::new(),
            held: Vec::new(),
            drags: Vec::new(),
            reticle: Reticle::default(),
            crowd: Crowd::default(),
            effects: Effects::default(),
            opening: None,
            banners: MessageQueue::default(),
            is_hurried: false,
            receipt: None,
            has_answered: false,
        }
    }

    pub fn battle(&self) -> &Battle {
        self.run.battle()
    }

    /// `None` on Classic.
    pub fn combat(&self) -> Option<&Combat> {
        self.battle().combat()
    }

    /// For the next tick.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Choose(_)
            | Command::Reroll
            | Command::Banish(_)
            | Command::Skip
            | Command::GiveUp => self.has_answered = true,
            Command::GodMode(is_on) => self.god_mode = is_on,
            _ => {}
        }
        if let Some(control) = Control::of(command) {
            self.last_used = Some(control);
            self.used.retain(|&it| it != control);
            self.used.push(control);
        }
        self.run.command(command);
    }

    /// The monsters, and the player's side.
    pub fn troupe(&self, content: &Content) -> Troupe {
        let is_hunt = self.battle().hunt().is_some();
        let side = self.combat().into_iter().flat_map(|Combat { kit, .. }| {
            let weapons = kit.weapons.iter().filter(|_| !is_hunt);
            (weapons.map(|it| ContentKey::Weapon(&it.form.id)))
                .chain(kit.soul.iter().map(|it| ContentKey::Soul(&it.id)))
        });
        let side = side.chain([ContentKey::Warden(self.warden(content))]);
        side.map(ContentKey::key).chain(self.species.clone()).collect()
    }

    /// On Classic it is the first.
    pub fn warden<'a>(&'a self, content: &'a Content) -> &'a castle_rules::WardenId {
        self.combat().map_or(&content.arsenal().wardens()[0].id, |it| &it.kit.warden.id)
    }

    /// `dt` is in the game's own time.
    pub fn animate(&mut self, dt: f32, ctx: &mut Context) {
        let props = &mut Props { effects: &mut self.effects, audio: &mut ctx.audio };
        self.cast.advance(self.run.battle(), &self.crowd, &ctx.assets, dt, props);
    }

    /// From 0 to 1. It rises with each wave, and falls back while the field is empty.
    pub fn intensity(&self) -> f32 {
        let battle = self.battle();
        let progress = match battle.storm() {
            Some(storm) => match battle.setup().waves[..storm.broken].last() {
                Some(wave) if wave.is_big => 1.0,
                _ => storm.broken.saturating_sub(1) as f32 / battle.setup().waves.len() as f32,
            },
            None => battle.dropped().count() as f32 / battle.setup().spawns.len().max(1) as f32,
        };
        progress * if battle.monsters().is_empty() { 0.3 } else { 1.0 }
    }

    pub fn step(&mut self) -> &[Event] {
        self.has_answered = false;
        self.run.step()
    }

    /// Whether the rules stand still for the player to choose.
    pub fn awaits_choice(&self) -> bool {
        let has_offer = self.battle().hunt().is_some_and(|hunt| !hunt.build.offer.is_empty());
        has_offer && self.run.is_played_by_hand() && !self.has_answered
    }

    /// The part of a tick since the last one, so that motion is smooth at any speed. `lag` is the
    /// seconds since the last update.
    pub fn between_ticks(&self, lag: f32, settings: &Settings) -> f32 {
        if self.battle().outcome().is_some() || self.awaits_choice() {
            return 1.0;
        }
        let speed = if self.is_running { settings.speed.factor() } else { 0.0 };
        self.ticks_owed + (lag * TICKS_PER_SECOND as f32).min(1.0) * speed
    }

    pub fn tap(&mut self, pointer: PointerId, at: Option<Vec2>) {
        if self.run.is_played_by_hand() {
            self.taps.push(at);
            self.held.push(pointer);
        }
    }

    /// What a tap at this place of the field means. Only a feature's button lies over monsters.
    pub fn command_for_tap(&self, at: Vec2) -> Command {
        let battle = self.battle();
        let is_near = |spot: Vec2, reach: f32| self.crowd.spread.distance(spot, at) <= reach;
        let is_free = self.crowd.under(battle, at, |_| true).is_none();
        let feature = FeatureSpot::ready(battle).find(|it| {
            is_near(it.mark, FeatureSpot::MARK_RADIUS)
                || is_free && is_near(it.site.at.into(), it.site.radius.into())
        });
        let is_on_cloud = || Cloud::all(battle).iter().any(|it| is_near(it.at, Cloud::REACH));
        match feature {
            Some(feature) => Command::UseFeature(feature.index),
            None if is_free && battle.call_reward().is_some() && is_on_cloud() => Command::CallWave,
            None => Command::Tap(self.aim(at)),
        }
    }

    fn has_flick(&self) -> bool {
        self.combat_in_hand().is_some_and(|it| it.finger.flicks().is_some())
    }

    pub fn begin_swipe(&mut self, pointer: PointerId, at: Vec2, now: f32) {
        if self.has_flick() {
            self.swipes.push(Swipe::new(pointer, at, now, self.run.battle(), &self.crowd));
        }
    }

    /// The pointer has come to this place, or been let go there.
    pub fn follow_swipe(&mut self, pointer: PointerId, at: Vec2, now: f32) {
        let (battle, crowd) = (self.run.battle(), &self.crowd);
        self.swipes.retain(|swipe| !swipe.is_over(now));
        self.swipes.retain(|swipe| {
            let flick =
                (swipe.pointer == pointer).then(|| swipe.flick(at, battle, crowd)).flatten();
            self.flicks.extend(flick);
            flick.is_none()
        });
    }

    /// For a key: the monster at this place flies that way, or without one back along its route.
    pub fn flick_at(&mut self, at: Vec2, way: Vec2) {
        let battle = self.run.battle();
        if let Some(monster) =
            self.crowd.under(battle, at, Monster::is_flickable).filter(|_| self.has_flick())
        {
            let way = if way == Vec2::default() { battle.way_back(monster) } else { way * 100.0 };
            self.flicks.push(Command::Flick(battle.point(monster.centre()), way.rounded()));
        }
    }

    /// For a key: of those that are ready, the one nearest to this place.
    pub fn use_feature_near(&mut self, at: Vec2) {
        let distance =
            |it: &FeatureSpot| (!it.state.is_ready(), at.distance(it.site.aim.into()).to_bits());
        let nearest = FeatureSpot::all(self.battle()).min_by_key(distance).map(|it| it.index);
        if let Some(index) = nearest.filter(|_| self.combat_in_hand().is_some()) {
            self.command(Command::UseFeature(index));
        }
    }

    /// `None` stands for every pointer.
    pub fn let_go(&mut self, pointer: Option<PointerId>) {
        let stays = |other: PointerId| pointer.is_some_and(|it| it != other);
        self.held.retain(|&it| stays(it));
        self.drags.retain(|&(it, _)| stays(it));
        self.swipes.retain(|it| stays(it.pointer));
    }

    /// Where on the field the mouse, that finger or the reticle is now.
    pub fn place_of(&self, pointer: PointerId, ctx: &Context) -> Option<Vec2> {
        match pointer {
            PointerId::Reticle => Some(self.reticle.at),
            _ => Some(ctx.viewport.to_field(ctx.controls.pixel_of(pointer)?)),
        }
    }

    /// What is being dragged, and where on the field it is now.
    pub fn dragged(&self, ctx: &Context) -> impl Iterator<Item = (Ability, Vec2)> {
        self.drags
            .iter()
            .filter_map(move |&(pointer, ability)| Some((ability, self.place_of(pointer, ctx)?)))
    }

    /// Where the rules must be told, to hit what is drawn at this place.
    pub fn aim(&self, at: Vec2) -> Point {
        self.battle().point(self.crowd.aim(self.battle(), at))
    }

    /// The player's side of the battle, while the player may give it orders.
    pub fn combat_in_hand(&self) -> Option<&Combat> {
        self.combat().filter(|_| self.is_running && self.run.is_played_by_hand())
    }

    pub fn use_ability(&mut self, ability: Ability, at: Vec2) {
        let Some(combat) = self.combat_in_hand() else { return };
        let landing = self.landing_under(at).filter(|_| ability.stays_on_the_ground(combat));
        self.command(ability.command(self.aim(landing.unwrap_or(at))));
    }

    /// Where the falling monster that is drawn here will stand.
    fn landing_under(&self, at: Vec2) -> Option<Vec2> {
        let is_there =
            |it: &&Monster| it.height > 0.0 && self.crowd.centre(it).distance(at) <= it.radius;
        let falling = self.battle().monsters().iter().find(is_there)?;
        Some(falling.ground - Vec2::new(0.0, falling.radius))
    }

    /// What the player has earned so far, and not been paid.
    pub fn unpaid(&self, content: &Content) -> Option<Settlement> {
        let is_owed = self.receipt.is_none() && self.run.is_played_by_hand();
        is_owed.then(|| Settlement::of(self.battle(), content))
    }

    /// The player's, with what is unpaid.
    pub fn gold(&self, ctx: &Context) -> u32 {
        let earned = self.unpaid(&ctx.assets.content).map_or(0, |it| it.gold);
        ctx.player.profile().gold().saturating_add(earned)
    }

    /// The player's, with what is unpaid.
    pub fn level(&self, ctx: &Context) -> Level {
        let earned = self.unpaid(&ctx.assets.content).map_or(0, |it| it.xp);
        Level::of(ctx.player.xp().saturating_add(earned), &ctx.assets.content)
    }

    /// Pays for the battle as it stands, in the write that records it. A second call pays nothing.
    pub fn settle(
        &mut self,
        ctx: &mut Context,
        claim: impl FnOnce(&mut Profile, &Content, &Settlement) -> Vec<Gain>,
    ) -> Receipt {
        let pay = || {
            let settlement = Settlement::of(self.run.battle(), &ctx.assets.content);
            let gains = match self.run.is_played_by_hand() {
                false => Vec::new(),
                true if ctx.player.is_in_pack() => {
                    ctx.player.record_in_pack(&settlement);
                    Vec::new()
                }
                // A sandbox's things are not the profile's, so there is nowhere for loot to go.
                true if ctx.player.is_sandbox => ctx.player.earn(|profile, _| {
                    profile.settle(&settlement);
                    Vec::new()
                }),
                true => ctx.player.earn(|profile, content| claim(profile, content, &settlement)),
            };
            Receipt { settlement, gains }
        };
        self.receipt.get_or_insert_with(pay).clone()
    }
}

pub fn pays_gold(run: &Run) -> bool {
    run.is_played_by_hand() && !run.battle().god_mode_used()
}

pub fn is_won(run: &Run) -> bool {
    run.battle().outcome() == Some(Outcome::Cleared)
}
