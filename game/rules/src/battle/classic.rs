//! A tick on Classic, where a tap is all that there is.

use super::{Battle, Command, Event};
use crate::Vec2;

impl Battle {
    pub(super) fn play_classic_tick(&mut self, commands: &[Command]) {
        for &command in commands {
            match command {
                Command::Tap(point) => self.tap(point.into()),
                Command::GodMode(on) => self.set_god_mode(on),
                _ => {}
            }
        }
        self.move_monsters();
        while self.spawn_due_monster().is_some() {}
        for index in 0..self.monsters.len() {
            if self.monsters[index].is_at_gate() {
                self.arrive(index, self.arrival_blow());
            }
        }
    }

    fn tap(&mut self, finger: Vec2) {
        let Some(index) = self.monster_under(finger, self.setup.tuning.tap_slack(), |_| true)
        else {
            return self.events.push(Event::Missed { at: finger });
        };
        let target = &mut self.monsters[index];
        let damage = self.setup.tuning.tap_damage.get().min(target.hp);
        target.set_health((target.hp - damage).into());
        let (monster, at) = (target.id, target.centre());
        self.events.push(Event::Hit { monster, damage, at });
        self.trace_hit(at);
        if self.monsters[index].hp == 0 {
            self.count_kill(index);
            self.monsters.remove(index);
        }
    }
}
