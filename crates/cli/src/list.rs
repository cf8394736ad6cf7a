//! An item list on disk, with the photo files that it names.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use bank::{DateOrder, Image, Problem, Problems, Row, leaks::digest};
use protocol::Photo;
use rules::DecimalMark;

use crate::{parallel, picture, term::progress};

/// How much of its digest names an exported photo.
const NAME_DIGITS: usize = 20;

#[derive(clap::Args)]
pub struct Source {
    /// A CSV, TSV, xlsx or JSON file, with the columns name and price
    pub file: PathBuf,
    /// The decimal mark, when the prices could be read either way
    #[arg(long, value_name = "MARK")]
    decimal: Option<Decimal>,
    /// The order of day and month, when the dates could be read either way
    #[arg(long, value_name = "ORDER")]
    dates: Option<Dates>,
    /// Which sheet of a workbook to read
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Decimal {
    Point,
    Comma,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

impl Source {
    pub fn read(&self) -> Result<List> {
        let decimal = self.decimal.map(|mark| match mark {
            Decimal::Point => DecimalMark::Point,
            Decimal::Comma => DecimalMark::Comma,
        });
        let dates = self.dates.map(|order| match order {
            Dates::Dmy => DateOrder::DayFirst,
            Dates::Mdy => DateOrder::MonthFirst,
        });
        List::read(&self.file, &bank::Options { decimal, dates, sheet: self.sheet.clone() })
    }
}

#[derive(Default)]
pub struct List {
    pub path: PathBuf,
    pub rows: Vec<Row>,
    pub files: HashMap<PathBuf, PhotoFile>,
}

impl List {
    pub fn read(path: &Path, options: &bank::Options) -> Result<Self> {
        let mut list = Self { path: path.into(), ..Self::default() };
        list.rows = bank::read(path, options).map_err(|problems| list.refusal(&problems))?;
        let paths: Vec<_> = list.rows.iter().filter_map(path_of).collect::<BTreeSet<_>>().into_iter().collect();
        let bar = progress("Reading photos", paths.len());
        let mut faults = HashMap::new();
        parallel::each(
            &paths,
            parallel::decoders(),
            |path| PhotoFile::read(path),
            |&path, file| {
                match file {
                    Ok(file) => drop(list.files.insert(path.clone(), file)),
                    Err(fault) => drop(faults.insert(path.clone(), fault)),
                }
                bar.inc(1);
                Ok(())
            },
        )?;
        list.refuse_photos(&faults)?;
        Ok(list)
    }

    pub fn file_of(&self, row: &Row) -> Option<&PhotoFile> {
        self.files.get(path_of(row)?)
    }

    /// Fails with every row that names one of these files.
    pub fn refuse_photos(&self, faults: &HashMap<PathBuf, anyhow::Error>) -> Result<()> {
        let problem = |row: &Row| {
            let (path, fault) = faults.get_key_value(path_of(row)?)?;
            let cause = format!("{}: {fault:#}", path.display());
            Some(Problem { row: Some(row.line), column: Some("image".into()), cause })
        };
        if faults.is_empty() {
            Ok(())
        } else {
            Err(self.refusal(&Problems(self.rows.iter().filter_map(problem).collect())))
        }
    }

    pub fn refusal(&self, problems: &Problems) -> anyhow::Error {
        anyhow!("{} cannot be imported:\n  {}", self.path.display(), problems.to_string().replace('\n', "\n  "))
    }
}

fn path_of(row: &Row) -> Option<&PathBuf> {
    match &row.image {
        Some(Image::File(path)) => Some(path),
        _ => None,
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PhotoFile {
    pub path: PathBuf,
    pub digest: String,
}

impl PhotoFile {
    fn read(path: &Path) -> Result<Self> {
        let bytes = picture::read(path)?;
        picture::open(&bytes)?;
        Ok(Self { path: path.into(), digest: digest(&bytes) })
    }

    /// What an export calls `photo`, less the extension. The name lets an import know the file for an untouched copy.
    pub fn export_stem(photo: &Photo) -> String {
        let digits = photo.digest.chars().filter(char::is_ascii_hexdigit).take(NAME_DIGITS);
        digits.chain(if photo.raw { "-raw" } else { "" }.chars()).collect()
    }

    pub fn is_exported(&self) -> bool {
        let digits = self.stem().trim_end_matches("-raw");
        digits.len() == NAME_DIGITS && self.digest.starts_with(digits)
    }

    pub fn is_raw(&self) -> bool {
        self.is_exported() && self.stem().ends_with("-raw")
    }

    /// How the bank records that a photo came from this file.
    pub fn source(&self) -> String {
        format!("sha256:{}", self.digest)
    }

    /// The bytes to store.
    pub fn prepare(&self) -> Result<Vec<u8>> {
        let bytes = picture::read(&self.path)?;
        if self.is_exported() { Ok(photo::clean(&bytes)?.bytes) } else { picture::prepare(&bytes) }
    }

    fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}
