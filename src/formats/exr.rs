//! OpenEXR, with metres in red, green and blue.

use super::{Raster, fault};
use crate::export::Sheet;
use exr::{
    block::{
        chunk::{Chunk, CompressedBlock, CompressedScanLineBlock},
        writer::ChunksWriter,
    },
    meta::{
        BlockDescription, MetaData,
        attribute::{ChannelDescription, LineOrder, SampleType},
        header::Header,
    },
    prelude::{Compression, Error, read_first_flat_layer_from_file},
};
use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};

fn plain(error: Error) -> io::Error {
    if let Error::Io(cause) = error { cause } else { fault(error) }
}

pub fn write(sheet: &Sheet, file: &mut File) -> io::Result<()> {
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

pub fn read(path: &Path) -> io::Result<Raster> {
    for header in MetaData::read_from_file(path, false).map_err(plain)?.headers {
        Raster::check_size(header.layer_size.0 as u64, header.layer_size.1 as u64)?;
    }
    let layer = read_first_flat_layer_from_file(path).map_err(plain)?.layer_data;
    let channels: Vec<_> = layer.channel_data.list.iter().filter(|channel| channel.name != *"A").collect();
    let named = |name: &str| channels.iter().find(|channel| channel.name == *name);
    let colours: Vec<_> = ["R", "G", "B"].into_iter().filter_map(named).collect();
    let chosen =
        if colours.len() == 3 { colours } else { named("Y").or(named("R")).or(channels.first()).into_iter().collect() };
    if chosen.is_empty() {
        return Err(fault("it has only an alpha channel"));
    }
    let samples = (0..layer.size.area())
        .flat_map(|i| chosen.iter().map(move |channel| channel.sample_data.value_by_flat_index(i).to_f32()));
    Ok(Raster {
        columns: layer.size.0,
        heights: Raster::grey(samples.collect(), chosen.len())?,
        is_in_metres: true,
        scale: None,
    })
}
