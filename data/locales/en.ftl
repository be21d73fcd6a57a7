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
result-note-god = God mode was on: a win only unlocks what comes next.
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
profile-with-hunt = { $save }, a hunt at { $time }
kept-copies = Kept copies
copies-help = Each import, reset and restore keeps a copy of the save that it replaces.
copies-empty = There are no copies yet. An import or a reset keeps one here.
copy-of-save = Copy { $number }: { $save }
copy-of-file = Set aside: { $file }
restore-copy = Restore
export-copy = Export
delete-copy = Delete
ask-restore =
    Go back to this copy? A copy of the present save is kept too.

    Now: { $old }
    Copy: { $new }
ask-delete-copy =
    Delete this copy for good?

    { $copy }
restored = The copy was restored.
why-not-a-save = That file is no whole save. It can only be exported.
why-sandbox = Not in a sandbox. Your own save is left alone.
guides = Guides
show-guides = Show again
toast-guides-off = Settings can bring the guides back.
toast-guides-on = The guides will show again.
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
not-changed =
    That did not work. Nothing was changed.

    { $cause }
file-is-save = { $file } is a save. Use Import save for it.
file-is-replay = { $file } is a replay. Use Open a replay for it.
file-is-hunt = { $file } holds only a suspended hunt. Export save makes a file with the whole save.
file-is-settings = { $file } holds only settings.
hunt-diverged =
    This hunt did not come back as it was saved. It goes on from what could be restored.

    { $kept }
sign-unsaved = Not saved. Still trying.
sign-blocked = Not saved here. Export to keep it.
sign-sandbox = Sandbox: nothing is saved
ask-quit-unsaved = Your latest progress could not be saved. Export save in Settings can keep it. Quit anyway?
elsewhere-stopped = The game is now being played in another window. Everything here was saved first.
elsewhere-waiting = The game is open in another window. It starts here as soon as that one has saved, or is closed.
play-here = Play here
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
card-defence = Defence { $defence } (your attack { $attack })
begin = Begin
loadout = Loadout
help = Help
prepare-hint = Drag a weapon to another mount to move it.
prepare-spend = You can afford an upgrade at the House.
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
refusal-silenced = Not while the warden is down or frozen.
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
fact-evolution = Evolves into { $evolved } at Lv. 8, with { $passive } and a chest (have { $chests }).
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
about-card-thunderclap = Stuns the monsters in the area.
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
about-card-frost-seal = Slows the monsters in a wide area.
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
about-balance-harmony = In the middle, HP and all other stats rise, and the soul earns more XP.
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
about-guide-cards = Drag a card onto the field, or tap it to aim at the worst threat. Cards cost mana, which comes back by itself. A first clear gives a new card, or a rank for one you have.
name-guide-weapons = Weapons
about-guide-weapons = They fire by themselves. Before a round, drag one to another mount to move it. The Blacksmith levels them, and refunds the gold in full.
name-guide-passives = Passives
about-guide-passives = Each gives a lasting bonus. With a chest, it also evolves its own weapon at level 8. The Gumiho sells them.
name-guide-souls = Souls
about-guide-souls = Drag the soul onto the field to use its skill. Kills fill its resonance bar, and a full bar strengthens it.
name-guide-gauge = Yin and yang
about-guide-gauge = Kills raise the gauge towards yang, for attack. Hits and time lower it towards yin, for defence. Each end gives a burst of power.
name-guide-capture = Capture
about-guide-capture = Press the gourd, then tap a monster at half HP or less; or right-click it. It costs mana and can fail. A boss must have been beaten before.
name-guide-summon = Summon
about-guide-summon = Once a battle, a captured monster fights for you. Choose it in the codex.

## Rewards

prepare-gear = Better gear is waiting in the Loadout.
result-damage = Damage by source
reward-title = Choose a card
reward-help = Cards are skills to play in battle. Take one for this first clear.
reward-new = (new)
reward-rank = (to rank { $rank })
notice-achievement = Achievement: { $name }
amount-gold = { $count } gold
amount-honbaek = { $count } honbaek
why-not-cleared = Clear this round on { $difficulty } first.
why-on-hunt = Those are with the suspended hunt.
why-only-in-battle = Open the bag during a battle to use it.
why-cooling-down = The next item is ready in { $seconds } s.
name-difficulty-heroic = Heroic
about-difficulty-heroic = Tougher monsters, for more gold, XP and honbaek, and better gear.
name-difficulty-nightmare = Nightmare
about-difficulty-nightmare = The toughest monsters, and the richest rewards.

## Guides

guide-skip = No more guides
line-cards = Cards! Tap one, or drag it onto a monster.
line-hub = The shaman's house is open. Spend your gold there.
line-weapons = Your first weapon! It fires by itself. Drag it to move it.
line-relics = A relic! It helps you in every battle from now on.
line-gear = You found gear. Put it on here.
line-passives = The Gumiho now sells passives: lasting bonuses.
line-consumables = The Gumiho now sells food and charms for battle.
line-bag = Open the bag to use an item. The battle waits.
line-souls = A hero's soul has joined you. Tap it for its skill.
line-gauge = Kills raise yang, for attack. Hits raise yin, for defence.
line-capture = Press the gourd, then tap a wounded monster to catch it.
line-summon = Once a battle, call the monster you caught.
line-shrine = Your stars have earned honbaek. Offer it at the Shrine.
line-curses = The Reaper has come. His curses multiply honbaek.
line-harder = Heroic is open. Choose a cleared round on the map.
name-guide-hub = The House
about-guide-hub = The shaman's house is a tap from the map. Its residents sell, forge and advise, and more arrive as you go on.
name-guide-relics = Relics
about-guide-relics = Each elite gives one, once on each difficulty. Relics need no slot, and always work. When you have them all, elites give gold.
name-guide-gear = Gear
about-guide-gear = Monsters drop gear for the warden and the soul. Rarer pieces have more bonuses, and legendary ones form sets. Brackets show the change from what you wear.
name-guide-consumables = Consumables
about-guide-consumables = The Gumiho sells them. They heal or strengthen the warden, with a wait between one and the next.
name-guide-bag = The bag
about-guide-bag = Open it in battle to use an item. A full bag loses nothing: new things wait until you drop or scrap others.
name-guide-shrine = Honbaek
about-guide-shrine = Each new star earns honbaek, more on harder difficulties. It buys blessings at the Shrine, and you can take it all back for free.
name-guide-curses = Curses
about-guide-curses = Each makes battles harder and multiplies the honbaek of a clear. A round you have cleared pays the difference from your best.
name-guide-harder = Difficulties
about-guide-harder = A round cleared on Normal opens on Heroic, and one cleared on Heroic opens on Nightmare. Each keeps its own stars.

## The hub

hub = House
hub-fight = Fight { $round }
name-resident-grandmother = Grandmother
resident-grandmother-0 = There you are, child. Sit, and tell me who goes with you today.
resident-grandmother-1 = I held that gate for forty years. Mostly with a broom.
resident-grandmother-2 = Lost a round? You keep what you earned. Eat, and try again.
resident-grandmother-3 = Always strike the one nearest the gate first.
name-resident-gumiho = Gumiho
resident-gumiho-0 = A new face! I only take gold these days, I promise. Have a look.
resident-gumiho-1 = That fox in the canyon? No relation. Well, a cousin.
resident-gumiho-2 = A thin deck brings your best cards round sooner.
resident-gumiho-3 = Nine tails, and not one of them gives credit.
name-resident-blacksmith = Blacksmith
resident-blacksmith-0 = Let me see what you carry. Gold spent on a weapon, I give back if you ask.
resident-blacksmith-1 = Level 8, the right passive and a chest. Then you'll see something.
resident-blacksmith-2 = A good weapon in a bad spot is just an ornament.
resident-blacksmith-3 = Iron grows strong by being hit. So do you.
name-resident-reaper = Reaper
resident-reaper-0 = Calm yourself, you are not on my list. I have come to offer a wager.
resident-reaper-1 = The heavier the curse, the brighter the soul.
resident-reaper-2 = Too much? I lift them for nothing. I am not cruel, only punctual.
resident-reaper-3 = Do not tell Yeomra where I take my breaks.
name-resident-shrine = Shrine
resident-shrine-0 = Your stars shine so! Leave a little of their light, and I will bless you.
resident-shrine-1 = One stone, one wish. Mind the top one, it wobbles.
resident-shrine-2 = Changed your mind? Take it all back. I won't sulk.
resident-shrine-3 = Old rounds still hide stars you have not won.
name-shelf-wardens = Wardens
about-shelf-wardens = Choose who stands on the gate.
name-shelf-cards = Deck
about-shelf-cards = Choose a card. Those with a tick are in your deck.
name-shelf-weapons = Weapons
about-shelf-weapons = Choose a weapon. Those with a tick go into battle.
name-shelf-passives = Passives
about-shelf-passives = Lasting bonuses. Those with a tick go into battle.
name-shelf-souls = Souls
about-shelf-souls = Choose the soul that comes along.
name-shelf-consumables = Consumables
about-shelf-consumables = Use them from the bag in battle.
name-shelf-forge = Gear
about-shelf-forge = Forging adds a level. Refining adds a bonus, and at last a place in your set. Neither is refunded.
name-shelf-bag = Bag
about-shelf-bag = Select an item for details. Gear with a red mark beats what you wear.
name-shelf-worn = Worn
about-shelf-worn = Choose a piece, or its wearer for the totals.
name-shelf-presets = Loadouts
about-shelf-presets = Save a whole loadout, and switch back to it at any time.
name-shelf-relics = Relics
about-shelf-relics = Elites give them, and they always work.
name-shelf-codex = Codex
about-shelf-codex = Every monster, and how it fights.
name-shelf-achievements = Deeds
about-shelf-achievements = Achievements, and their rewards.
name-shelf-curses = Curses
about-shelf-curses = Each makes battles harder, and stars worth more honbaek. A round pays only what beats its best.
name-shelf-blessings = Blessings
about-shelf-blessings = Lasting upgrades, for the honbaek that stars earn.
name-shelf-help = Help
about-shelf-help = Choose a topic.
preset = Loadout { $number }
offer-use = Use
offer-drop = Drop
offer-scrap = Scrap
offer-scrap-spares = Scrap spares
offer-wear-best = Wear best
offer-refine = Refine { $gold }
offer-bless = Offer { $honbaek }
offer-respec = Take all back
offer-save = Save
offer-switch = Load
offer-accept = Accept
offer-lift = Lift
ask-discard = Throw away { $name }? This cannot be undone.
ask-scrap = Break up { $name } for materials?
ask-scrap-spares = Break up all spare gear ({ $count }) for materials? You keep what is worn, what a saved loadout wears, the best for each slot, and all set pieces.
ask-in-preset = Saved loadout { $numbers } wears it.
ask-overwrite-preset = Replace Loadout { $number } with what you have now?
ask-unmount = This gives up a weapon slot, so { $weapon } stays behind. Go on?
denial-no-materials = Not enough materials. Monsters drop them, and scrapping gives them.
denial-no-honbaek = Not enough honbaek. Win more stars.
denial-bag-full = The bag is full. Drop or scrap something first.
denial-key-item = That is too important to drop.
denial-worn = Take it off first.
denial-slot-locked = The soul's level has not opened that slot yet.
denial-nothing-better = You already wear the best you have.
denial-better-waits = A better piece waits for room. Drop or scrap something first.
denial-nothing-spare = There is no spare gear.
fact-rank = Rank { $rank }/{ $top }
fact-scoped = { $stat } of { $scope }
fact-gear = { $rarity } { $slot }, Lv. { $level }
fact-soul-gear = Soul: { $gear }
fact-set = { $set }, { $pieces } worn. { $bonuses }
fact-owned = In the bag: { $count }
fact-waiting = Waiting for room in the bag.
fact-sold = Sold at the House by the { $resident }.
fact-forge-fee = To forge: { $materials }
fact-refine-fee = To refine: { $materials }
fact-empty-slot = Empty. Put something on from the bag.
fact-locked-slot = Opens at soul level { $level }.
fact-locked-away = It gives nothing: this soul cannot use the slot yet.
fact-cursed-round =
    { $honbaek ->
        [0] Curses: { $count }. No more honbaek here.
       *[other] Curses: { $count }. Three stars pay { $honbaek } honbaek.
    }
fact-cursed-hunt = Curses: { $count }
fact-next = Next: { $change }
fact-honbaek = With your curses, stars are worth { $times } times the honbaek. A cleared round pays only what beats its best.
fact-reward = Reward: { $reward }
fact-relic = Not found yet. Elites carry relics.
fact-empty-preset = Empty. Save keeps your warden, soul, deck, weapons, passives and gear here.
fact-nothing-worn = No gear yet.
stat-resonance = Resonance
stat-dodge = Dodge
stat-speed = Speed
stat-stability = Yin-yang stability
stat-monster-speed = Monster speed
stat-monster-attack = Monster attack
stat-monster-defence = Monster defence
stat-monster-hp = Monster HP
stat-xp = XP
stat-gold = Gold
stat-honbaek = Honbaek
stat-luck = Drops
stat-weapon-slots = Weapon slots
stat-choices = Choices
scope-taps = taps
scope-cards = cards
scope-weapons = weapons
scope-soul = soul
scope-summon = summon
scope-relics = relics

## Gear

rarity-normal = Normal
rarity-magic = Magic
rarity-rare = Rare
rarity-legendary = Legendary
slot-head = headgear
slot-body = garment
slot-feet = footwear
slot-accessory = accessory
slot-special = tool
name-set-exorcist = Exorcist's Tools
about-set-exorcist = 2: Talisman damage +20%. 4: it evolves by itself.
name-set-shaman = Shaman's Robes
about-set-shaman = 2: area +15%. 4: extreme yin heals 30%.
name-set-general = General's Armour
about-set-general = 2: HP +30%. 4: invulnerable for 5 s at extreme yang.
name-set-scholar = Scholar's Robes
about-set-scholar = 2: XP +25%. 4: four choices, not three.
name-set-admiral = Admiral's Arms
about-set-admiral = Yi Sun-sin from Lv. 15, 3: shots pierce. 5: Myeongnyang.
name-set-sage = Sage's Garb
about-set-sage = Jeon Woo-chi from Lv. 15, 3: two more clones. 5: Myriad Changes.
name-set-muse = Muse's Finery
about-set-muse = Hwang Jin-i from Lv. 15, 3: double range. 5: monsters change sides.
name-set-outlaw = Outlaw's Gear
about-set-outlaw = Im Kkeok-jeong from Lv. 15, 3: double coins. 5: a coin storm.
name-gear-plain-head = Straw Hat
name-gear-plain-body = Quilted Vest
name-gear-plain-feet = Straw Sandals
name-gear-plain-accessory = Wooden Name Tag
name-gear-plain-special = Farm Sickle
name-gear-spirit-head = Spirit Hood
name-gear-spirit-body = Spirit Jacket
name-gear-spirit-feet = Spirit Socks
name-gear-spirit-accessory = Spirit Jade
name-gear-spirit-special = Spirit Lantern
name-gear-exorcist-head = Warding Hat
name-gear-exorcist-body = Warding Robe
name-gear-exorcist-feet = Peachwood Clogs
name-gear-exorcist-accessory = Prayer Beads
name-gear-exorcist-special = Four Tigers Sword
name-gear-shaman-head = Plumed Red Hat
name-gear-shaman-body = Rainbow Robe
name-gear-shaman-feet = Belled Dance Shoes
name-gear-shaman-accessory = Bronze Mirror
name-gear-shaman-special = Ritual Trident
name-gear-general-head = General's Helmet
name-gear-general-body = Studded Armour
name-gear-general-feet = Armoured Boots
name-gear-general-accessory = Tiger Belt
name-gear-general-special = Iron Flail
name-gear-scholar-head = Horsehair Hat
name-gear-scholar-body = Scholar's Robe
name-gear-scholar-feet = Silk Shoes
name-gear-scholar-accessory = Horn Spectacles
name-gear-scholar-special = Book and Brush
name-gear-admiral-head = Admiral's Helmet
name-gear-admiral-body = Scale Armour
name-gear-admiral-feet = Sea Boots
name-gear-admiral-accessory = Turtle Ship Charm
name-gear-admiral-special = Horn Bow
name-gear-sage-head = Jade Topknot Crown
name-gear-sage-body = Wind Robe
name-gear-sage-feet = Cloud Shoes
name-gear-sage-accessory = Magic Gourd
name-gear-sage-special = Taegeuk Fan
name-gear-muse-head = Blossom Braid Wig
name-gear-muse-body = Plum Blossom Dress
name-gear-muse-feet = Flower Shoes
name-gear-muse-accessory = Butterfly Norigae
name-gear-muse-special = Geomungo Zither
name-gear-outlaw-head = Red Headband
name-gear-outlaw-body = Tiger Hide Vest
name-gear-outlaw-feet = Fur Snowshoes
name-gear-outlaw-accessory = String of Coins
name-gear-outlaw-special = Great Axe

## Items and relics

name-item-rice-cake = Rice Cakes
about-item-rice-cake = Restore much of the warden's HP.
name-item-herb-tea = Herb Tea
about-item-herb-tea = Restores mana at once.
name-item-ward-charm = Ward Charm
about-item-ward-charm = Blocks the next hits on the castle or the warden.
name-item-rice-wine = Rice Wine
about-item-rice-wine = Raises your attack for a while.
name-item-incense = Incense
about-item-incense = Weapons fire faster for a while.
name-item-iron = Iron
about-item-iron = The Blacksmith forges gear with it.
name-item-silk = Silk
about-item-silk = The Blacksmith refines gear with it.
name-item-jade = Jade
about-item-jade = A rare material, for the finest gear.
name-item-house-key = House Key
about-item-house-key = Grandmother's gift. The house is yours to come home to.
name-item-reapers-tally = Reaper's Tally
about-item-reapers-tally = Taken from the Gatekeeper. The Reaper deals with whoever holds it.
name-item-yeomras-seal = Yeomra's Seal
about-item-yeomras-seal = Proof that the castle stood to the end.
name-relic-lucky-pouch = Lucky Pouch
about-relic-lucky-pouch = Kills pay more gold.
name-relic-tiger-claw = Tiger Claw
about-relic-tiger-claw = Crits come more often.
name-relic-demon-tile = Demon Tile
about-relic-demon-tile = A kill sometimes bursts on those near it.
name-relic-moon-jar = Moon Jar
about-relic-moon-jar = Mana returns sooner.
name-relic-jade-flute = Jade Flute
about-relic-jade-flute = A hit on you slows the nearest monsters.
name-relic-sundial = Sundial
about-relic-sundial = Weapons fire more often.
name-relic-bronze-mirror = Bronze Mirror
about-relic-bronze-mirror = Shots sometimes miss the warden.
name-relic-wish-pearl = Wishing Pearl
about-relic-wish-pearl = The soul hits harder.
name-relic-inkstone = Inkstone
about-relic-inkstone = Kills give more XP.
name-relic-haetae = Haetae
about-relic-haetae = Each card you play gives block.
name-relic-goblin-club = Goblin's Club
about-relic-goblin-club = Kills sometimes scatter coins.
name-relic-hahoe-mask = Hahoe Mask
about-relic-hahoe-mask = Taps sometimes stun.
name-relic-crane-feather = Crane Feather
about-relic-crane-feather = Kills sometimes heal the warden.
name-relic-rain-gauge = Rain Gauge
about-relic-rain-gauge = Each kill gives a drop of mana.
name-relic-horse-medal = Horse Medal
about-relic-horse-medal = Cards come sooner, and captures fail less.
name-relic-tiger-sword = Four Tigers Sword
about-relic-tiger-sword = Your attack rises.

## Curses and blessings

name-curse-iron-hide = Iron Hide
about-curse-iron-hide = Monsters have more defence.
name-curse-swift-feet = Swift Feet
about-curse-swift-feet = Monsters walk faster.
name-curse-thick-blood = Thick Blood
about-curse-thick-blood = Monsters have more HP.
name-curse-dry-well = Dry Well
about-curse-dry-well = Mana returns slowly.
name-curse-rusted-arms = Rusted Arms
about-curse-rusted-arms = Weapons fire less often.
name-curse-frail-body = Frail Body
about-curse-frail-body = The warden falls easily.
name-curse-dim-eyes = Dim Eyes
about-curse-dim-eyes = Weapons see less far.
name-curse-heavy-soul = Heavy Soul
about-curse-heavy-soul = The soul recovers slowly.
name-blessing-might = Might
about-blessing-might = Every hit lands harder.
name-blessing-vigour = Vigour
about-blessing-vigour = The warden has more HP.
name-blessing-bulwark = Bulwark
about-blessing-bulwark = Shots hurt the warden less.
name-blessing-focus = Focus
about-blessing-focus = Mana returns sooner.
name-blessing-fortune = Fortune
about-blessing-fortune = Kills pay more gold.
name-blessing-wisdom = Wisdom
about-blessing-wisdom = Kills give more XP.
name-blessing-haste = Haste
about-blessing-haste = Weapons fire more often.
name-blessing-luck = Luck
about-blessing-luck = Gear and materials drop more often.

## Achievements

goal-kills = Kill { $count } monsters.
goal-crits = Land { $count } crits.
goal-cards-played = Play { $count } cards.
goal-soul-skills = Use a soul's skill { $count } times.
goal-tricks = Counter a boss's special move { $count } times.
goal-extremes = Reach extreme yin or yang { $count } times.
goal-consumables = Use { $count } consumables.
goal-gear-found = Find { $count } pieces of gear.
goal-gear-upgrades = Forge or refine gear { $count } times.
goal-curses = Clear a round under { $count } or more curses.
goal-clears = Clear { $count } rounds on { $difficulty }.
goal-stars = Earn { $count } stars on { $difficulty }.
goal-level = Reach level { $count }.
goal-codex = Capture { $count } or more kinds of monster.
goal-relics = Find { $count } relics.
goal-cards = Own { $count } cards.
goal-evolutions = Evolve { $count } or more weapons.
goal-blessings = Receive { $count } ranks of blessings.
goal-set-pieces = Wear { $count } pieces of one set.
name-achievement-first-watch = First Watch
name-achievement-meadow-keeper = Meadow Keeper
name-achievement-halfway = Halfway There
name-achievement-castle-stands = The Castle Stands
name-achievement-hero = A Hero Rises
name-achievement-legend = Living Legend
name-achievement-sleepless = Sleepless
name-achievement-dawn = Dawn at Last
name-achievement-bare-hands = Bare Hands
name-achievement-stargazer = Stargazer
name-achievement-constellation = Constellation
name-achievement-milky-way = Milky Way
name-achievement-hundred = A Hundred Down
name-achievement-thousand = A Thousand Down
name-achievement-myriad = Terror of Monsters
name-achievement-vital-spot = Vital Spot
name-achievement-card-sharp = Card Sharp
name-achievement-medium = Medium
name-achievement-riddler = Seen Through
name-achievement-extremes = To Extremes
name-achievement-snack = A Full Stomach
name-achievement-magpie = Magpie
name-achievement-regular = A Regular at the Forge
name-achievement-cursed = A Deal with the Reaper
name-achievement-accursed = Six Times Cursed
name-achievement-seasoned = Seasoned
name-achievement-veteran = Veteran
name-achievement-catcher = In the Gourd
name-achievement-naturalist = Monster Scholar
name-achievement-antiquary = Antiquary
name-achievement-full-hand = Every Card
name-achievement-reborn = Reborn in Fire
name-achievement-devout = Devout
name-achievement-well-dressed = Well Dressed
refusal-no-need = That is already full.
toast-deck-full = Your deck is full, so it waits. Swap it in from the Loadout.
toast-worn = Now worn: { $name }
ask-refund = Give up this weapon's levels? You get all its gold back.
ask-respec = Give up every blessing? You get all the honbaek back.
fact-material = { $name } { $count } (have { $owned })
fact-comes-after = Comes after round { $round }.
fact-stronger = { $percent }% stronger
fact-wider = { $percent }% wider
fact-sooner = next card { $percent }% sooner
result-note-weak = Their defence took most of your attack. Levels, an accessory and the Shrine raise it.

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

## Night Hunt

hunt-name = Night Hunt
hunt-clock = Hunt
hunt-last-boss = Boss!
hunt-won = Dawn breaks!
hunt-lost = The night has won.
hunt-home = To the House
hunt-tally = Level { $level }, kills: { $kills }
hunt-time = Time { $time }
best-time = Best time { $time }
suspend = Save and leave
give-up = Give up
ask-give-up = End this hunt? It counts as a loss, but you keep the pay for your time and all that you found.
hint-walk-keys = Walk with { $keys }, or drag. Your weapon fires by itself. Gather the gems!
hint-walk-touch = Drag anywhere to walk. Your weapon fires by itself. Gather the gems!
hint-walk-pad = Walk with the stick. Your weapon fires by itself. Gather the gems!
banner-horde = A horde is coming!
banner-raised = { $name }: Lv. { $level }
banner-evolved = Evolved: { $name }!
level-help = Take one. It lasts until this hunt ends.
level-new = (new)
level-raised = (Lv. { $level })
level-aims = aims at { $count } at once
level-needs = Evolves with { $passive }.
level-paired = ★ At Lv. 8 a chest evolves it.
level-evolves = ★ Lets { $weapon } evolve.
fact-ground = Suits round { $round }  |  Gear Lv. { $level }
fact-won = You have seen the dawn here.
fact-suspended = Your hunt waits here at { $time }.
offer-hunt = Hunt!
offer-resume = Resume
why-ground-locked = Win the ground before it first.
why-hunt-waits = Your hunt in { $ground } waits. Finish it or give it up first.
why-no-hunt = You have not got that far yet.
line-hunt = Night Hunt is open! Set out from the House.
name-guide-hunt = Night Hunt
about-guide-hunt = Walk, gather gems and choose weapons until the last boss falls. An elite's chest evolves a weapon at level 8 if you hold its passive.
name-shelf-grounds = Night Hunt
about-shelf-grounds = Choose a ground. Your gear, deck and relics come along, and weapons are won on the way.
name-ground-hanyang = Hanyang Streets
about-ground-hanyang = The curfew bell has rung. Last ten minutes, and slay the Ghost King.
name-ground-bamboo = Bamboo Forest
about-ground-bamboo = Something with nine tails waits among the stalks.
name-ground-temple = Ruined Temple
about-ground-temple = The monks are gone, and the Gatekeeper walks their yard.
name-ground-last-road = The Last Road
about-ground-last-road = The road to the underworld. At its end, the Gate itself comes for you.
name-ground-palace = Gyeongbokgung
about-ground-palace = The Fallen King holds court in the palace.
name-ground-underworld = The Underworld
about-ground-underworld = No dawn comes here, and every boss takes a turn. Last as long as you can.
species-underworld-gate = Underworld Gate
name-trick-doors = Open Doors
about-trick-doors = Monsters pour from the doors. Tap each one shut, or walk into it!
stat-pull = Gem pull

## The Grove

grove-tier = Tier { $tier }
grove-party = Party { $party }
grove-parties = Parties
grove-recruit = Recruit
grove-waves = Waves
grove-store = Store
grove-log = Log
grove-parties-help = Pick a party to see it and set its patrol. New villagers join the one that is picked. Keys 1 to 9 pick one too.
grove-party-empty = Nobody is in it yet.
grove-resting = Hurt, and resting under the tree.
grove-odds = Against tier { $tier }: { $verdict }
grove-safe = safe
grove-risky = risky
grove-deadly = deadly
grove-unguarded = no guard
grove-stats = HP { $hp }/{ $most }   Attack { $attack }   Defence { $defence }
grove-xp = XP { $xp }/{ $needed }. Wears gear up to this level.
grove-transfer = Change party
grove-transfer-help = Pick the party that { $name } joins.
grove-back = Back
grove-next = Next
grove-ago = { $time } ago - { $news }
grove-older = Older
grove-newer = Newer
grove-wave = Tier { $tier }: HP { $hp }, attack { $attack }. Odds: { $verdict }
grove-waves-help = Stronger monsters make better gear.
grove-manastone = From here on, each tier drops manastone.
grove-call = Call tier { $tier }
grove-build-for = Build for { $price } mana
grove-asleep = It sleeps until the barrier is widened past it.
grove-capture = Capture
grove-take-down = Take down
grove-arena-idle = Pick a species to summon. It must be in the codex, from the cage or from a battle.
grove-arena-empty = It waits for a party to train.
grove-arena-gone = With no arena awake, it guards both sides, and can die.
grove-arena-busy = Party { $party } spars: { $name }, { $price } mana a bout. The tree always keeps { $floor }.
grove-train = Send party { $party }
grove-recall = Recall party { $party }
grove-placing = Tap a free spot inside the barrier. Cancelling gives the mana back.
grove-place = Place here
grove-cancel = Cancel
grove-plants = Plants
grove-plants-help = Tap a plot to sow it, for nothing. Tap it again when it glows, for { $mana } mana.
grove-harvest = Harvest
grove-sow = Sow
grove-store-help = The dismantler brings materials here, and the workshop uses them. What is spare is carted to the blacksmith. Pick one to see its worth.
grove-makes = Makes gear of level { $level }.
grove-fits = Makes gear to fit, up to level { $level }.
grove-load = A load of { $load } becomes 1 { $item } for the blacksmith; your bag has { $held }. A cart leaves by itself at { $full }.
grove-send = Send a load
grove-stock = Spare gear
grove-stock-help = Spares replace what breaks. Two of one level merge into the next.
grove-piece = { $set } { $garment }: { $stat } +{ $bonus }, fights left: { $fights }
grove-no-piece = No { $garment } yet.
grove-hp = HP
grove-attack = attack
grove-defence = defence
grove-names = Dolsoe Kkotbun Madang Sunnyeo Bau Eonnyeon Gaettong Samwol Cheoldol Bunhong Meoksoe Dallae Chilseong Yeoni Deokbae Gopdan Manbok Iseul Sundol Bomi
grove-guide-tree = Monsters beat on the barrier and drain the tree's mana. At 0 the land shrinks. Kills give mana, and so do plants: tap a plot to sow, and again to harvest.
grove-guide-folk = Recruit villagers, and widen the land to house more. They patrol in parties and fight by themselves. Whoever falls is gone for good.
grove-guide-works = Build a dismantler and a workshop. Corpses then become materials, and materials gear, which villagers put on by themselves.
grove-guide-waves = Call the next wave when it looks safe. Spare materials go to your blacksmith. The Grove runs only while it is shown, so leave it open as you work.
news-born = { $name } was born.
news-levelled = { $name } reached level { $level }.
news-died = { $name } fell.
news-widened = The land was widened.
news-shrank = Out of mana: the land shrank.
news-tier = Tier { $tier } was called.
news-routed = Everyone fell. Now at tier { $tier }.
news-built = Built: { $name }
news-captured = Into the codex: { $name }
news-carted = To the blacksmith: 1 { $name }
why-no-tree-mana = That takes { $price } mana. Kills and plants give more.
why-no-load = A load takes { $load }.
why-no-building = That takes a { $name } inside the barrier.
why-no-room = The land is full. Widen it first.
why-party-full = That party is full. Pick another under Parties.
why-widest = The land is as wide as it gets.
why-outside = That is not inside the barrier.
why-overlaps = That is too near the tree or a building.
why-no-site = There is no room to build. Widen the land.
why-unripe = It is still growing.
why-tree-full = The tree is full. The plant will keep.
why-nobody = Recruit a villager first.
why-cage-shut = The cage is taken for a moment.
why-no-monster = No monster is at the barrier.
why-not-captured = Capture one first.
why-blacksmith-full = The blacksmith has enough of that.
why-not-now = That would change nothing.
grove-widen = Widen
grove-build = Build
name-guide-grove = The Grove
about-guide-grove = An idle mode behind the castle. Villagers guard a great tree by themselves while it is shown, and send spare materials to your blacksmith.
line-grove = The Grove has opened. Leave it running, and it sends your blacksmith materials.
name-building-dismantler = Dismantler
about-building-dismantler = Its porters fetch corpses and cut them into materials of their species.
name-building-workshop = Workshop
about-building-workshop = Turns materials into gear: weapons first, then armour, then the rest.
name-building-cage = Cage
about-building-cage = Tap a living monster to capture it for the codex, and so for the arena.
name-building-arena = Arena
about-building-arena = Summons a captured species for mana. A party trains on it for XP and corpses, and nobody dies.
name-patrol-everywhere = Everywhere
about-patrol-everywhere = it guards both sides.
name-patrol-west = West
about-patrol-west = it guards the left side.
name-patrol-east = East
about-patrol-east = it guards the right side.
name-patrol-home = Home
about-patrol-home = it stays out of fights.
name-patrol-arena = Arena
about-patrol-arena = it trains, and guards nothing.
name-stuff-goblin = Goblin hide
name-stuff-wolf = Wolf pelt
name-stuff-orc = Orc tusk
name-stuff-troll = Troll bone
name-stuff-manastone = Manastone
name-suit-goblin = Goblin
name-suit-wolf = Wolf
name-suit-orc = Orc
name-suit-troll = Troll
name-suit-manastone = Manastone
name-garment-hat = hat
name-garment-undershirt = undershirt
name-garment-underpants = underpants
name-garment-shirt = shirt
name-garment-armour = armour
name-garment-coat = coat
name-garment-trousers = trousers
name-garment-greaves = greaves
name-garment-socks = socks
name-garment-shoes = shoes
name-garment-weapon = weapon
