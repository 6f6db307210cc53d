//! The unpacker, as `www/core/unpack.js` calls it. An instance is used once.

use crate::streams::{STREAMS, walk};
use crate::{CAPACITY, lzma};

/// The packed file, and afterwards the wasm.
static mut FILE: [u8; CAPACITY] = [0; CAPACITY];
static mut DEALT: [u8; CAPACITY] = [0; CAPACITY];

#[unsafe(no_mangle)]
extern "C" fn file() -> *mut u8 {
    (&raw mut FILE).cast()
}

/// Returns the length of the wasm.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let buffers = (&raw mut FILE, &raw mut DEALT);
    // SAFETY: there is one thread, and no other reference to these is ever made.
    let (file, dealt) = unsafe { (&mut *buffers.0, &mut *buffers.1) };
    let number = |bytes: &[u8], index: usize| usize::from_le_bytes(bytes.as_chunks().0[index]);
    let length = number(file, 0);
    lzma::decode(&file[4..], &mut dealt[..4 * STREAMS + length]);
    let mut places = [4 * STREAMS; STREAMS];
    for stream in 1..STREAMS {
        places[stream] = places[stream - 1] + number(dealt, stream - 1);
    }
    let mut written = 0;
    walk(length, |stream| {
        let byte = dealt[places[stream as usize]];
        places[stream as usize] += 1;
        file[written] = byte;
        written += 1;
        byte
    });
    length
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
