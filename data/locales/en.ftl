game-name = Castle Defense
language-name = English

## Title and map

start = Start
settings = Settings
quit = Quit
loading = Manning the walls…
map-stage = Stage { $number } - { $difficulty }
level = Lv. { $level }
card-title = Round { $round }
card-monsters = { $count } monsters, { $hp } taps each
card-limit = Time limit { $time }
card-champion = Then { $name } ({ $hp } taps)
card-unplayed = Not cleared yet
best-score = Best { $score }
fight = Fight!
why-locked = Clear round { $round } first.
why-no-round = There is no such round to play.
why-first-stage = This is the first stage.
why-last-stage = This is the last stage.
why-at-limit = Already at the limit.
why-in-battle = Leave the battle first.
why-no-full-screen = This browser does not allow full screen here.

## Battle

banner-start = { $round }  { $stage }
banner-hint = Tap the monsters!
banner-hint-key = Press { $key } to strike!
banner-champion = { $name } is coming!
banner-level-up = Level { $level }!
mode-god = God mode
mode-replay = Replay
mode-bot = Bot
paused = Paused
resume = Resume
restart = Restart
map = Map
title = Title
round-clear = Round clear!
ask-leave = Leave this battle? It counts as a loss, but you keep the gold and XP from your kills.
ask-restart = Start this round again? It counts as a loss, but you keep the gold and XP from your kills.

## Result and ending

result-victory = Victory!
result-defeat = Defeat
result-perfect = Not one monster reached the gate.
result-arrivals =
    { $count ->
        [one] Monsters reached the gate once.
       *[other] Monsters reached the gate { $count } times.
    }
result-castle-fell = The castle has fallen.
result-timed-out =
    { $count ->
        [one] Time ran out with one monster left.
       *[other] Time ran out with { $count } monsters left.
    }
result-score = Score { $score }
result-new-best = New best!
result-gold = Gold
result-xp = XP
result-star-goal =
    { $count ->
        [0] Next star: let none reach the gate.
       *[other] Next star: let no more than { $count } reach the gate.
    }
result-note-god = God mode was on: a clear only unlocks the next round.
result-note-watched = You only watched, so nothing was earned.
result-note-diverged = This replay diverged: it did not end the way it was recorded.
result-next = Next round
result-finish = Ending
retry = Retry
watch = Watch replay
export = Save replay
ending-title = The castle stands
ending-story = Yeomra closes his ledger, and the sky is empty at last. Tonight the lanterns burn for the one who held the gate.
ending-stars = Stars earned: { $stars } of { $total }
ending-thanks = Thank you for playing!

## Settings

tab-general = General
tab-battle = Battle
tab-save = Save
language = Language
music = Music
effects = Sound effects
full-screen = Full screen
interface-scale = Interface size
screen-shake = Screen shake
flashes = Flashes
damage-numbers = Damage numbers
hold-to-tap = Hold to tap
hold-to-tap-help = With Hold to tap on, holding the button down taps three times a second.
keys-and-gamepad = Keys and gamepad
change = Change
export-save = Export save
import-save = Import save
open-replay = Open a replay
reset-save = Reset progress
close = Close
on = On
off = Off
ok = OK
yes = Yes
erase = Erase
cancel = Cancel
profile-summary = Round { $round }, ★ { $stars }, Lv. { $level }, { $gold } gold
ask-reset = Erase all stars, gold and XP, and start again from 1-1? A copy of this save is kept.
ask-import =
    Replace your progress? A copy of this save is kept.

    Now: { $old }
    New: { $new }
imported = The save was imported.
reset-done = Your progress was reset.
exported = Saved as { $file }
no-file-chosen = No file was chosen.

## Controls

controls = Controls
default-controls = Defaults
action-tap = Strike
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-target = Next threat
action-speed = Speed
action-pause = Pause
controls-help = Choose one to change it. Arrows, Enter and Esc always work in menus.
await-key = Press the new key. Esc cancels.
await-button = Press the new button, or wait to cancel.
pad-up = Pad up
pad-down = Pad down
pad-left = Pad left
pad-right = Pad right

## When something goes wrong

broken-title = Castle Defense cannot start
broken-advice = Your save has not been touched. Fix what is named above, then start the game again.
more-problems = …and { $count } more.
cannot-open =
    That cannot be opened.

    { $cause }
file-refused =
    That file cannot be imported. Nothing was changed.

    { $cause }
write-failed = Could not save. { $cause }
save-restored =
    A saved file could not be read, so its backup was loaded.

    { $cause }
save-lost =
    A saved file could not be read and has no good backup, so it starts afresh.

    { $cause }
save-kept = The damaged file is kept as { $file }.
no-storage =
    Saves cannot be used here. You can play, but your progress lasts only until you leave. To keep it, use Export save in Settings.

    { $cause }
save-untouched =
    A saved file cannot be used, and has been left as it is. You can play, but changes to it will not be saved.

    { $cause }

## Normal: preparing and the battle

card-monsters-hp = { $count } monsters, { $hp } HP each
card-champion-hp = Then { $name } ({ $hp } HP)
card-defence = Defence { $defence }
begin = Begin
loadout = Loadout
help = Help
prepare-hint = Drag a weapon to another mount to move it.
prepare-spend = An upgrade is waiting in the Loadout.
prepare-moving = { $weapon }: choose a mount
banner-resonance = Resonance!
toast-chest = A treasure chest! It can evolve a weapon.
toast-captured = Captured: { $name }
toast-escaped = It broke free!
hint-guard = Guarded! Tap the golden wards for mana.
hint-capture = Tap a monster with a gourd over it.
hint-down = Down! For a moment, no weapons or cards.
refusal-not-ready = Not ready.
refusal-no-mana = Not enough mana.
refusal-no-target = No target there.
refusal-silenced = No cards while the warden is down or frozen.
refusal-too-strong = It is too strong to capture.
action-first-card = Card 1
action-second-card = Card 2
action-third-card = Card 3
action-soul = Soul skill
action-capture = Capture
action-summon = Summon
other-controls = More

## Loadout

shelf-count = { $shelf } { $taken }/{ $room }
shelf-wardens = Wardens
shelf-cards = Deck
shelf-weapons = Weapons
shelf-passives = Passives
shelf-souls = Souls
shelf-codex = Codex
shelf-help = Help
offer-choose = Take along
offer-take = Equip
offer-leave = Remove
offer-buy = Buy { $gold }
offer-forge = Forge { $gold }
offer-level-up = Level up
offer-refund = Refund
offer-evolve = Evolve
denial-unavailable = That is not available.
denial-no-gold = Not enough gold.
denial-no-room = No free slot. Remove something first.
denial-needs-top-level = It must be level 8 first.
denial-needs-passive = Buy its passive first.
denial-needs-chest = It takes a chest from a mini-boss or boss.
fact-mana = Mana { $mana }
fact-damage = Power { $amount }
fact-block = Block { $amount }
fact-heal = Heals { $amount }
fact-cooldown = every { $seconds } s
fact-range = range { $range }
fact-evolution = Evolves into { $evolved } with Lv. 8, { $passive } and a chest (you have { $chests }).
fact-shots = { $count } shots
fact-targets = up to { $count } monsters
fact-evolves = Evolves { $weapon }
fact-weapon = Starts with { $weapon }
fact-captured = Captured: { $count }
fact-uncaptured = Not captured yet
fact-champion = An elite. The mark beside it shows what it does next.
stat-max-hp = HP
stat-attack = Attack
stat-defence = Defence
stat-crit-chance = Crit chance
stat-crit-damage = Crit damage
stat-power = Power
stat-area = Area
stat-range = Range
stat-cooldown = Cooldown
stat-duration = Duration
stat-push = Push
stat-extra = Shots
stat-pierce = Pierce
stat-mana-rate = Mana recovery
stat-capture-chance = Capture chance
stat-coins = Coins
stat-soul-xp = Soul XP

## Wardens

name-warden-shaman = Shaman
about-warden-shaman = Her dance widens every area attack.
name-warden-exorcist = Exorcist
about-warden-exorcist = An ethereal shield cancels the first hit of each battle.
name-warden-general = General
about-warden-general = Hard to knock down, and taps hit harder.
name-warden-scholar = Scholar
about-warden-scholar = Cards hit harder, and mana returns sooner.

## Cards

name-card-war-leap = War Leap
about-card-war-leap = Strikes one monster, and gives block.
name-card-brandish = Brandish
about-card-brandish = One mighty blow on one monster.
name-card-venom-needle = Venom Needle
about-card-venom-needle = Poisons one monster and weakens its defence.
name-card-thunderclap = Thunderclap
about-card-thunderclap = Stuns every monster in the area.
name-card-fire-pot = Fire Pot
about-card-fire-pot = Bursts at the spot, and leaves it burning.
name-card-chain-lightning = Chain Lightning
about-card-chain-lightning = Strikes one monster, and leaps to others.
name-card-war-drum = War Drum
about-card-war-drum = Raises your attack for a while, and adds yang.
name-card-arrow-rain = Arrow Rain
about-card-arrow-rain = Arrows keep falling on a wide area.
name-card-stone-wall = Stone Wall
about-card-stone-wall = Gives a great deal of block.
name-card-gale-fan = Gale Fan
about-card-gale-fan = Blows a crowd back the way it came.
name-card-herb-tonic = Herb Tonic
about-card-herb-tonic = Heals the warden.
name-card-meditation = Meditation
about-card-meditation = Gives mana, and moves the gauge towards yin.
name-card-frost-seal = Frost Seal
about-card-frost-seal = Slows every monster in a wide area.
name-card-reapers-writ = Reaper's Writ
about-card-reapers-writ = Finishes off wounded ordinary monsters in the area.
name-card-rally = Rally
about-card-rally = Your weapons fire much faster for a while.
name-card-mirror-ward = Mirror Ward
about-card-mirror-ward = Destroys all enemy shots, and cancels the next hit.
name-card-tiger-pounce = Tiger Pounce
about-card-tiger-pounce = Strikes one monster. A kill gives back some mana.
name-card-guardian-post = Guardian Post
about-card-guardian-post = Plants a post that shakes and slows passers-by.

## Weapons

name-weapon-talisman = Talisman
about-weapon-talisman = A paper charm that follows its monster.
name-weapon-chain-talisman = Chain Talisman
about-weapon-chain-talisman = Leaps from monster to monster.
name-weapon-bell = Bell
about-weapon-bell = Hits the monsters all around its mount.
name-weapon-great-rite = Great Rite
about-weapon-great-rite = A wide ring that also weakens defence.
name-weapon-club = Club
about-weapon-club = Swings at what is in front, and knocks it back.
name-weapon-moon-blade = Moon Blade
about-weapon-moon-blade = A wide sweep that sends out a piercing crescent.
name-weapon-brush = Brush
about-weapon-brush = Ink that passes through monsters and slows them.
name-weapon-four-letter-idiom = Four-Letter Idiom
about-weapon-four-letter-idiom = Four strokes of slowing ink in a fan.
name-weapon-torch = Torch
about-weapon-torch = Sets the ground on fire.
name-weapon-arson = Arson
about-weapon-arson = Three fire pots, scattered over the road.
name-weapon-crossbow = Crossbow
about-weapon-crossbow = A slow, heavy bolt with a very long range.
name-weapon-singijeon = Singijeon
about-weapon-singijeon = A volley of rockets that burst.
name-weapon-wind-horn = Wind Horn
about-weapon-wind-horn = A long gust that blows monsters back.
name-weapon-typhoon = Typhoon
about-weapon-typhoon = A whirlwind that chases monsters and holds them back.
name-weapon-ginseng = Ginseng
about-weapon-ginseng = A puff of poison, which ignores defence.
name-weapon-miasma = Miasma
about-weapon-miasma = A lasting cloud that poisons all who cross it.
name-weapon-goblin-fire = Goblin Fire
about-weapon-goblin-fire = Flames that circle their mount.
name-weapon-ghost-fire-dance = Ghost-Fire Dance
about-weapon-ghost-fire-dance = Flames that spiral far outwards.
name-weapon-twin-blades = Twin Blades
about-weapon-twin-blades = Two quick cuts at a monster close by.
name-weapon-swallow-strike = Swallow Strike
about-weapon-swallow-strike = Two blades that fly out and come back.
name-weapon-haegeum = Haegeum
about-weapon-haegeum = A far-off tune that hurts and slows a group.
name-weapon-hells-song = Hell's Song
about-weapon-hells-song = A dirge that also finishes off the nearly dead.
name-weapon-sling = Sling
about-weapon-sling = Lobs a stone, which may stun.
name-weapon-thousand-stones = Thousand Stones
about-weapon-thousand-stones = A hail of boulders over a wide area.

## Passives

name-passive-ink = Ink
about-passive-ink = Weapons hit harder.
name-passive-salt = Salt
about-passive-salt = Every area is wider.
name-passive-chain = Chain
about-passive-chain = Pushes send monsters farther.
name-passive-hanji = Hanji
about-passive-hanji = A played card is replaced sooner.
name-passive-oil = Oil
about-passive-oil = Fires, slows and allies last longer.
name-passive-gunpowder = Gunpowder
about-passive-gunpowder = Crits hit harder.
name-passive-wind-chime = Wind Chime
about-passive-wind-chime = Weapons reach farther.
name-passive-viper = Viper
about-passive-viper = Your taps sometimes poison.
name-passive-flint = Flint
about-passive-flint = Crits come more often.
name-passive-leather-strap = Leather Strap
about-passive-leather-strap = Weapons fire more often.
name-passive-rosin = Rosin
about-passive-rosin = Mana returns sooner.
name-passive-pouch = Pouch
about-passive-pouch = Weapons that shoot fire one more shot.

## Souls

name-soul-yi-sun-sin = Yi Sun-sin
about-soul-yi-sun-sin = Fires a V-shaped barrage from the gate.
name-soul-jeon-woo-chi = Jeon Woo-chi
about-soul-jeon-woo-chi = Calls up clones that fight for you.
name-soul-hwang-jin-i = Hwang Jin-i
about-soul-hwang-jin-i = Charms monsters into walking away.
name-soul-im-kkeok-jeong = Im Kkeok-jeong
about-soul-im-kkeok-jeong = Throws an axe that comes back. Its kills drop coins.

## How monsters fight

name-behaviour-chase = Chaser
about-behaviour-chase = Marches straight on the gate.
name-behaviour-fast-chase = Runner
about-behaviour-fast-chase = Races for the gate.
name-behaviour-teleport = Blinker
about-behaviour-teleport = Vanishes, and appears nearer the gate.
name-behaviour-swarm = Swarmer
about-behaviour-swarm = The more there are together, the faster they go.
name-behaviour-ranged = Thrower
about-behaviour-ranged = Throws curses at the warden. Tap them down.
name-behaviour-summoner = Summoner
about-behaviour-summoner = Calls up minions, which vanish when it dies.
name-trick-court = Royal Escort
about-trick-court = His crowned escort shields him. Kill the escort first!
name-trick-clones = Fox Clones
about-trick-clones = Only the real one casts a shadow. Strike her!
name-trick-riposte = Iron Gate
about-trick-riposte = The shut gate hits back. Wait until it opens!
name-trick-pearl = Dragon Pearl
about-trick-pearl = Tap the pearls until the dragon falls!
name-trick-swords = Three Swords
about-trick-swords = Tap the swords in the order of their numbers!
name-trick-ice = Deep Freeze
about-trick-ice = Ice stops your cards and weapons. Tap it to break it!
name-trick-shades = Hungry Shadow
about-trick-shades = Shades heal him. Tap them before they reach him!
name-trick-trial = The Trial
about-trick-trial = Tap the red, guilty souls. Spare those with a halo!
name-twist-wind = Wind
about-twist-wind = Blows falling monsters about, and gusts hurry them on.
name-twist-fog = Fog
about-twist-fog = Weapons cannot see into it. Taps still reach.
name-twist-flank = Flank
about-twist-flank = Some monsters land closer to the gate.

## Help

name-difficulty-normal = Normal
about-difficulty-normal = Taps, cards and weapons, against monsters that fight back.
name-difficulty-classic = Classic
about-difficulty-classic = A challenge: defend with taps alone.
name-balance-extreme-yang = Extreme yang
about-balance-extreme-yang = Triple attack, and the soul strikes at once.
name-balance-extreme-yin = Extreme yin
about-balance-extreme-yin = Nothing can hurt you, and the soul's next skill reaches twice as far.
name-balance-yang = Yang
about-balance-yang = More attack and less defence. The soul hits harder.
name-balance-yin = Yin
about-balance-yin = More defence and less attack. The soul recovers sooner.
name-balance-harmony = Harmony
about-balance-harmony = In the middle, all stats rise, and the soul earns more XP.
name-guide-damage = Damage
about-guide-damage = Damage is power times (your attack minus their defence). A tap has power 1, and a crit deals double. Each level raises your attack.
name-guide-warden = The warden
about-guide-warden = Tap curses before they hit your warden. At 0 HP the warden is down for a few seconds, and weapons and cards stop.
name-guide-block = Block
about-guide-block = Block takes damage for the castle and the warden. It fades after a few seconds, so raise it just in time.
name-guide-statuses = Statuses
about-guide-statuses = Poison hurts every second, whatever the defence. A stun stops a monster. Attack up strengthens you, or hurries monsters.
name-guide-intents = Intents
about-guide-intents = The mark beside an elite or boss shows its next move: an attack, block, a summon, a rage, or (the crown) its special move.
name-guide-bosses = Bosses
about-guide-bosses = A boss has three phases, and is guarded at the start of each. Counter its special move to stun it and weaken it.
name-guide-cards = Cards
about-guide-cards = Drag a card onto the field, or tap it to aim at the worst threat. Cards cost mana, which comes back by itself.
name-guide-weapons = Weapons
about-guide-weapons = They fire by themselves. Drag one to another mount to move it. Level them in the Loadout, where gold is refunded in full.
name-guide-passives = Passives
about-guide-passives = Each gives a lasting bonus. With a chest, it also evolves its own weapon at level 8. Buy them in the Loadout.
name-guide-souls = Souls
about-guide-souls = Drag the soul onto the field to use its skill. Kills fill its resonance bar, and a full bar strengthens it.
name-guide-gauge = Yin and yang
about-guide-gauge = Kills raise the gauge towards yang, for attack. Hits and time lower it towards yin, for defence. Each end gives a burst of power.
name-guide-capture = Capture
about-guide-capture = Press the gourd, then tap a monster at half HP or less; or right-click it. It costs mana and can fail. A boss must have been beaten before.
name-guide-summon = Summon
about-guide-summon = Once a battle, a captured monster fights for you. Choose it in the codex.

## Monsters

species-imp = Imp
species-slime-moss = Moss Slime
species-goblin = Goblin
species-wolf = Wolf
species-wisp = Will-o'-the-Wisp
species-skeleton = Skeleton
species-orc = Orc
species-slime-tide = Tide Slime
species-egg-ghost = Egg Ghost
species-maiden-ghost = Maiden Ghost
species-slime-ember = Ember Slime
species-troll = Troll
species-reaper = Reaper
species-great-ghost = Great Ghost
species-king-slime = King Slime
species-tiger-spirit = Tiger Spirit
species-sand-scorpion = Sand Scorpion
species-crab-general = Crab General
species-bulgasari = Bulgasari
species-frost-giant = Frost Giant
species-thunder-drummer = Thunder Drummer
species-ox-warden = Ox Warden
species-ghost-king = Ghost King
species-thousand-year-fox = Thousand-Year Fox
species-underworld-gatekeeper = Underworld Gatekeeper
species-dragon = Dragon
species-samdo-master = Samdo Master
species-fallen-king = Fallen King
species-kings-shadow = King's Shadow
species-yeomra = Yeomra

## Stages

stage-meadow = Meadow and Mountains
stage-canyon = Canyon
stage-desert = Desert
stage-sea = Sea
stage-volcano = Volcano
stage-ice = Ice Castle
stage-heaven = Heaven
stage-hell = Hell
