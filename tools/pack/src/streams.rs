//! Opcodes repeat, and so do the locals and the offsets that they name, but seldom all together.
//! Kept apart, they compress a tenth better.

#[derive(Clone, Copy)]
pub enum Stream {
    /// Every section but the code.
    Sections,
    Declarations,
    /// With the operands that go hand in hand with them.
    Opcodes,
    Locals,
    Alignments,
    Offsets,
    Labels,
    Tables,
    WideConstants,
}

pub const STREAMS: usize = Stream::WideConstants as usize + 1;

const PREAMBLE_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;
const BLOCKS: core::ops::RangeInclusive<u8> = 0x02..=0x04;
const END: u8 = 0x0b;

/// A way through a wasm file. The same walk deals the bytes out and gathers them again.
pub trait Walk {
    /// Moves one byte to or from a stream.
    fn byte(&mut self, stream: Stream) -> u8;
    /// Walks a function's `body`. Its size comes first in the file, and is in no stream.
    fn function(&mut self);
    fn is_done(&self) -> bool;

    fn file(&mut self) {
        self.bytes(Stream::Sections, PREAMBLE_BYTES);
        while !self.is_done() {
            let section = self.byte(Stream::Sections);
            let size = self.number(Stream::Sections);
            if section == CODE_SECTION {
                (0..self.number(Stream::Sections)).for_each(|_| self.function());
            } else {
                self.bytes(Stream::Sections, size);
            }
        }
    }

    #[inline(never)]
    fn bytes(&mut self, stream: Stream, count: usize) {
        for _ in 0..count {
            self.byte(stream);
        }
    }

    /// LEB128. The value is right only for an unsigned number of 32 bits.
    #[inline(never)]
    fn number(&mut self, stream: Stream) -> usize {
        let (mut number, mut shift) = (0, 0);
        loop {
            let digit = self.byte(stream);
            number |= usize::from(digit & 127).wrapping_shl(shift);
            shift += 7;
            if digit < 128 {
                return number;
            }
        }
    }

    fn numbers(&mut self, stream: Stream, count: usize) {
        for _ in 0..count {
            self.number(stream);
        }
    }

    #[inline(never)]
    fn body(&mut self) {
        let groups_of_locals = self.number(Stream::Declarations);
        self.numbers(Stream::Declarations, 2 * groups_of_locals);
        let mut open_blocks = 1;
        while open_blocks > 0 {
            match self.byte(Stream::Opcodes) {
                END => open_blocks -= 1,
                opcode => {
                    open_blocks += u32::from(BLOCKS.contains(&opcode));
                    self.operands(opcode);
                }
            }
        }
    }

    /// An operand that is not listed here passes for an opcode, which is harmless only for 0 and 1.
    fn operands(&mut self, opcode: u8) {
        let (stream, operands) = match opcode {
            // Blocks, calls, globals, tables, the memory's size, i32.const and references.
            0x02..=0x04 | 0x10 | 0x23..=0x26 | 0x3f..=0x41 | 0xd0 | 0xd2 => (Stream::Opcodes, 1),
            0x0c | 0x0d => (Stream::Labels, 1),
            0x0e => (Stream::Tables, self.number(Stream::Tables) + 1),
            // call_indirect, and select with a type.
            0x11 | 0x1c => (Stream::Opcodes, 2),
            0x20..=0x22 => (Stream::Locals, 1),
            // Loads and stores.
            0x28..=0x3e => {
                self.number(Stream::Alignments);
                (Stream::Offsets, 1)
            }
            0x42 => (Stream::WideConstants, 1),
            0x43 => return self.bytes(Stream::WideConstants, 4),
            0x44 => return self.bytes(Stream::WideConstants, 8),
            // Extended opcodes. Their further operands are memories and tables, numbered 0 or 1.
            0xfc => (Stream::Opcodes, 1),
            _ => return,
        };
        self.numbers(stream, operands);
    }
}
