//! The decoder fills tables of whatever size a Vorbis header states, so those sizes are read first.

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

/// Encoders need well under a million.
const MOST_TABLE_ENTRIES: u64 = 4 << 20;
const IDENTIFICATION_BYTES: usize = 30;
const SETUP_START: &[u8] = b"\x05vorbis";

/// `headers` are the identification header and then the setup header.
pub fn has_modest_codebooks(headers: &[u8]) -> bool {
    let setup = headers.get(IDENTIFICATION_BYTES..).and_then(|it| it.strip_prefix(SETUP_START));
    setup.and_then(walk_codebooks).is_some()
}

fn walk_codebooks(setup: &[u8]) -> Option<()> {
    let (mut reader, mut total) = (BitReaderRtl::new(setup), 0);
    let mut bits = |count: u32| reader.read_bits_leq32(count).ok();
    for _ in 0..=bits(8)? {
        let (_sync, dimensions, entries) = (bits(24)?, bits(16)?, bits(24)?);
        total += u64::from(dimensions) * u64::from(entries);
        if !(1..32).contains(&dimensions) || entries == 0 || total > MOST_TABLE_ENTRIES {
            return None;
        }
        let is_ordered = bits(1)? == 1;
        if is_ordered {
            let (_first_length, mut left) = (bits(5)?, entries);
            while left > 0 {
                left = left.checked_sub(bits(left.ilog2() + 1)?)?;
            }
        } else {
            let is_sparse = bits(1)? == 1;
            for _ in 0..entries {
                if !is_sparse || bits(1)? == 1 {
                    bits(5)?;
                }
            }
        }
        let fits = |root: &u32| root.checked_pow(dimensions).is_some_and(|it| it <= entries);
        let values = match bits(4)? {
            0 => continue,
            1 => (1..).take_while(fits).last()?,
            2 => entries * dimensions,
            _ => return None,
        };
        let (_least, _step, width, _is_cumulative) = (bits(32)?, bits(32)?, bits(4)? + 1, bits(1)?);
        (0..values).try_for_each(|_| bits(width).map(drop))?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_bytes_cannot_ask_for_gigabytes() {
        // One ordered codebook without values, whose entries all have one length.
        let headers = |dimensions: u128, entries: u128| {
            let book = 0x564342 | dimensions << 24 | entries << 40 | 1 << 64 | entries << 70;
            [&[0; IDENTIFICATION_BYTES][..], SETUP_START, &[0], &book.to_le_bytes()].concat()
        };
        let verdicts = [(8, 6561), (31, 1 << 23), (0, 2), (32, 2)]
            .map(|(a, b)| has_modest_codebooks(&headers(a, b)));
        assert_eq!(verdicts, [true, false, false, false]);
    }
}
