//! A level pack is refused, or can be played with.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_fuzz::exercise::pack(bytes);
});
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    castle_fuzz::mutate(data, size, most, seed)
});
