//! Changing bytes at random seldom gets past a JSON parser, so most mutations change values.

#[path = "../../game/rules/tests/rules/exercise.rs"]
pub mod exercise;

use fastrand::Rng;
use serde_json::{Value, json};

const EDGES: [f64; 20] = [
    0.0,
    0.001,
    0.01,
    0.05,
    1.0,
    -1.0,
    2.0,
    10.0,
    32.0,
    99.0,
    100.0,
    255.0,
    600.0,
    1000.0,
    10_000.0,
    32_767.0,
    -32_768.0,
    1e6,
    2_147_483_647.0,
    4_294_967_295.0,
];

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let parsed =
        serde_json::from_slice::<Value>(&data[..size]).ok().filter(|_| random.u8(..10) > 0);
    let changed = parsed.map(|mut document| {
        let donor = document.clone();
        change(pick(&mut document, &mut random), donor, &mut random);
        document.to_string()
    });
    match changed.filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// Mostly a leaf.
fn pick<'a>(value: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let count =
        value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len())).unwrap_or(0);
    if count == 0 || random.u8(..12) == 0 {
        return value;
    }
    let place = random.usize(..count);
    match value {
        Value::Array(items) => pick(&mut items[place], random),
        Value::Object(fields) => {
            pick(fields.values_mut().nth(place).expect("it is counted"), random)
        }
        leaf => leaf,
    }
}

fn change(value: &mut Value, mut donor: Value, random: &mut Rng) {
    match value {
        Value::Number(_) => {
            let edge = EDGES[random.usize(..EDGES.len())];
            *value = if edge.fract() == 0.0 { json!(edge as i64) } else { json!(edge) };
        }
        Value::Bool(it) => *it ^= true,
        Value::Array(items) if !items.is_empty() => match random.u8(..3) {
            0 => items.truncate(random.usize(..items.len())),
            1 => items.extend(vec![items[0].clone(); random.usize(1..40)]),
            _ => random.shuffle(items),
        },
        Value::Object(fields) if random.bool() => fields.retain(|_, _| random.u8(..4) > 0),
        _ => *value = pick(&mut donor, random).take(),
    }
}
