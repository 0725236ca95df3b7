//! Whether a macOS executable has room for one more load command.

use object::Endianness;
use object::macho::{CPU_TYPE_ARM64, MachHeader64, Section64, SegmentCommand64};
use object::read::macho::{MachHeader, Section, Segment};

/// A game is added to an ARM executable as a segment with one section. Their headers are written after the other load
/// commands, over whatever is there.
const NEEDED: u64 = (size_of::<SegmentCommand64<Endianness>>() + size_of::<Section64<Endianness>>()) as u64;

pub(crate) fn has_room_for_a_game(program: &[u8]) -> object::Result<bool> {
    let header = MachHeader64::<Endianness>::parse(program, 0)?;
    let endian = header.endian()?;
    if header.cputype(endian) != CPU_TYPE_ARM64 {
        return Ok(true);
    }
    let end_of_commands = size_of_val(header) as u64 + u64::from(header.sizeofcmds(endian));
    let mut commands = header.load_commands(endian, program, 0)?;
    while let Some(command) = commands.next()? {
        let Some((segment, data)) = command.segment_64()? else { continue };
        let mut ranges = segment.sections(endian, data)?.iter().filter_map(|section| section.file_range(endian));
        if ranges.any(|(start, length)| length > 0 && start < end_of_commands + NEEDED) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use object::macho::{CPU_TYPE_X86_64, LC_SEGMENT_64, MH_MAGIC_64};

    /// One segment with one section of code, which begins `padding` bytes after the load commands.
    fn program(cpu: u32, padding: u32) -> Vec<u8> {
        let mut words = vec![0; 512];
        words[..6].copy_from_slice(&[MH_MAGIC_64, cpu, 0, 2, 1, 152]);
        words[8..10].copy_from_slice(&[LC_SEGMENT_64, 152]);
        let section_count = 24;
        let section_size = 36;
        let section_offset = 38;
        words[section_count] = 1;
        words[section_size] = 64;
        words[section_offset] = 32 + 152 + padding;
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    #[test]
    fn an_arm_player_needs_152_bytes_between_its_commands_and_its_code() {
        let has_room = |cpu, padding| has_room_for_a_game(&program(cpu, padding)).unwrap();
        assert_eq!([32, 148, 152].map(|padding| has_room(CPU_TYPE_ARM64, padding)), [false, false, true]);
        assert!(has_room(CPU_TYPE_X86_64, 32));
    }
}
