game-name = Castle Defense
language-name = English

## Title and map

start = Start
settings = Settings
quit = Quit
loading = Manning the walls…
map-stage = Stage { $number } - Classic
level = Lv. { $level }
card-title = Round { $round }
card-monsters = { $count } monsters, { $hp } taps each
card-limit = Time limit { $time }
card-champion = Then { $name } ({ $hp } taps)
card-unplayed = Not cleared yet
card-classic = Classic challenge: defend with taps alone.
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
