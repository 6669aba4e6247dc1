//! OpenEXR, with metres in red, green and blue.

use super::{Format, Input, Raster, Reader, Sheet, Writer, colours::not_grey, fault};
use exr::{
    block::{
        BlockIndex, UncompressedBlock,
        chunk::{Chunk, CompressedBlock, CompressedScanLineBlock, TileCoordinates},
        lines::LineIndex,
        reader::ChunksReader,
        writer::ChunksWriter,
    },
    meta::{
        BlockDescription,
        attribute::{ChannelDescription, LineOrder, SampleType},
        header::Header,
    },
    prelude::{Compression, Error, f16},
};
use std::{
    fs::File,
    io::{self, BufWriter, Write},
};

/// `.exr`
pub static FORMAT: Format = Format {
    name: "exr",
    help: "Heightmap as OpenEXR, in metres.",
    bytes_a_point: 12.0,
    writer: Writer::Seeking(write),
};

pub(super) static READER: Reader = Reader { extensions: &["exr"], encodings: &[], most_bytes_a_point: 16, read };

fn plain(error: Error) -> io::Error {
    if let Error::Io(cause) = error { cause } else { fault(error) }
}

fn write(sheet: &Sheet, file: &mut File) -> io::Result<()> {
    let channels = ["B", "G", "R"].map(|name| ChannelDescription::named(name, SampleType::F32));
    let header = Header::new("heights".into(), (sheet.columns(), sheet.rows()), channels.into_iter().collect());
    let mut header =
        header.with_encoding(Compression::Uncompressed, BlockDescription::ScanLines, LineOrder::Increasing);
    header.own_attributes.layer_name = None;
    let mut out = BufWriter::new(file);
    let write_rows = |_, chunks: &mut exr::block::writer::ChunkWriter<_>| {
        let mut y = 0;
        let write_strip = |bytes: &[u8]| {
            bytes.chunks(4 * sheet.columns()).try_for_each(|row| {
                let block = CompressedScanLineBlock { y_coordinate: y, compressed_pixels_le: row.repeat(3) };
                y += 1;
                chunks
                    .write_chunk(
                        y as usize - 1,
                        Chunk { layer_index: 0, compressed_block: CompressedBlock::ScanLine(block) },
                    )
                    .map_err(plain)
            })
        };
        sheet
            .stream_heights(|heights, bytes| bytes.extend(bytemuck::cast_slice(heights)), write_strip)
            .map_err(Error::Io)
    };
    exr::block::write(&mut out, [header].into_iter().collect(), true, write_rows).map_err(plain)?;
    out.flush()
}

/// It goes a block at a time, so a file of three channels takes no more memory than one.
fn read(input: &Input) -> io::Result<Raster> {
    let file = exr::block::read(input.open()?, false).map_err(plain)?;
    let flat = file.headers().iter().cloned().enumerate().find(|(_, header)| !header.deep);
    let (layer, header) = flat.ok_or_else(|| fault("it has only deep layers"))?;
    let columns = header.layer_size.0;
    let mut heights = vec![0.0; Raster::check_size(columns as u64, header.layer_size.1 as u64)?];
    let channels = grey_channels(&header)?;
    let mut samples = Vec::new();
    let mut is_grey = true;
    let mut is_red_alone = true;

    let wanted =
        |_: &_, tile: TileCoordinates, block: BlockIndex| block.layer == layer && tile.is_largest_resolution_level();
    let take = |_: &_, block: UncompressedBlock| {
        if block.index.layer != layer {
            return Err(Error::Invalid("a block is in the wrong layer".into()));
        }
        for line in block.lines(&header.channels).filter(|line| channels.contains(&line.location.channel)) {
            let LineIndex { channel, position, sample_count, .. } = line.location;
            samples.clear();
            match header.channels.list[channel].sample_type {
                SampleType::F16 => samples.extend(line.read_samples::<f16>().flatten().map(f32::from)),
                SampleType::U32 => samples.extend(line.read_samples::<u32>().flatten().map(|sample| sample as f32)),
                SampleType::F32 => samples.extend(line.value.as_chunks().0.iter().copied().map(f32::from_ne_bytes)),
            }
            let row = &mut heights[position.1 * columns + position.0..][..sample_count];
            // Each channel is compared with the one before it, and the last one stays.
            is_grey &= channel == channels[0]
                || bytemuck::cast_slice::<_, u32>(row) == bytemuck::cast_slice::<_, u32>(&samples);
            is_red_alone &= Some(&channel) == channels.last() || samples.iter().all(|&sample| sample == 0.0);
            row.copy_from_slice(&samples);
        }
        Ok(())
    };
    file.filter_chunks(false, wanted).and_then(|blocks| blocks.decompress_parallel(false, take)).map_err(plain)?;
    if !is_grey && !is_red_alone {
        return Err(not_grey());
    }
    Ok(Raster { columns, samples: heights, ..Raster::default() })
}

/// The channels that hold the heights, in the file's order: blue, green and red, or else one.
fn grey_channels(header: &Header) -> io::Result<Vec<usize>> {
    let channels = &header.channels.list;
    let named = |name: &str| channels.iter().position(|channel| channel.name == *name);
    let only = || named("Y").or(named("R")).or(channels.iter().position(|channel| channel.name != *"A"));
    let colours: Option<Vec<_>> = ["B", "G", "R"].into_iter().map(named).collect();
    colours.or_else(|| Some(vec![only()?])).ok_or_else(|| fault("it has only an alpha channel"))
}
