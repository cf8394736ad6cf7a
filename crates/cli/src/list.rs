//! An item list on disk, with the photo files that it names.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use leaks::digest;
use lists::{Choices, DateOrder, Field, Image, Problem, Problems, Row};
use planner::{List, PhotoFile, backup::is_untouched};
use rules::{Currency, DecimalMark};

use tempfile::TempDir;

use crate::{backup, choices, parallel, picture, project::Project, report, term::progress};

#[derive(clap::Args)]
pub struct Source {
    /// A CSV, TSV, xlsx, JSON or XML file: your own, with the columns name and price, a shop's export, or a backup
    pub file: PathBuf,
    /// The heading of a field, as in price="Our price". It is remembered for files with the same headings
    #[arg(long, value_name = "FIELD=HEADING", value_parser = column)]
    column: Vec<(Field, String)>,
    /// The currency of prices that do not name theirs. It is remembered likewise
    #[arg(long, value_name = "CODE")]
    currency: Option<Currency>,
    /// Have each miss reveal another of a product's photos, where a shop's export has several. It is remembered likewise
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    extra_photos: Option<bool>,
    /// The decimal mark, when the prices could be read either way
    #[arg(long, value_name = "MARK")]
    decimal: Option<Decimal>,
    /// The order of day and month, when the dates could be read either way
    #[arg(long, value_name = "ORDER")]
    dates: Option<Dates>,
    /// Which sheet of a workbook to read
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Show every line of a long report
    #[arg(long, short)]
    pub verbose: bool,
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

fn column(text: &str) -> Result<(Field, String), String> {
    let (field, heading) = text.split_once('=').ok_or("expected a field and its heading, as in price=\"Our price\"")?;
    Ok((field.parse()?, heading.to_owned()))
}

impl Source {
    /// Reads the list, and says how it was understood.
    pub fn read(&self, project: &Project) -> Result<ListFile> {
        let options = lists::Options {
            decimal: self.decimal.map(|mark| match mark {
                Decimal::Point => DecimalMark::Point,
                Decimal::Comma => DecimalMark::Comma,
            }),
            dates: self.dates.map(|order| match order {
                Dates::Dmy => DateOrder::DayFirst,
                Dates::Mdy => DateOrder::MonthFirst,
            }),
            sheet: self.sheet.clone(),
            choices: Choices {
                columns: self.column.iter().cloned().collect(),
                currency: self.currency,
                extra_photos: self.extra_photos,
            },
            remembered: choices::load(project)?,
            site: project.site()?.habits(),
        };
        let unpacked = backup::unpack(&self.file)?;
        let file = ListFile { unpacked, ..ListFile::new(&self.file, self.verbose) };
        let reading = lists::read(file.on_disk(), &options).map_err(|problems| file.refusal(&problems))?;
        choices::save(project, options.remembered, &reading.choices)?;
        report::reading::show(&self.file, &reading, self.verbose);
        let assumes_dollars = reading.assumes_dollars();
        ListFile { assumes_dollars, ..file }.with_rows(reading.rows)
    }
}

pub struct ListFile {
    path: PathBuf,
    unpacked: Option<(PathBuf, TempDir)>,
    verbose: bool,
    pub list: List,
    /// Neither the file nor the operator has said that the prices are in US dollars.
    pub assumes_dollars: bool,
}

impl ListFile {
    pub fn new(path: &Path, verbose: bool) -> Self {
        Self { path: path.into(), unpacked: None, verbose, list: List::default(), assumes_dollars: false }
    }

    pub fn on_disk(&self) -> &Path {
        self.unpacked.as_ref().map_or(&self.path, |(list, _)| list)
    }

    /// Refuses the rows whose photo file or link can give no photo.
    pub fn with_rows(mut self, rows: Vec<Row>) -> Result<Self> {
        self.list.rows = rows;
        let paths: Vec<_> = self
            .list
            .rows
            .iter()
            .flat_map(Row::images)
            .filter_map(path_of)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let bar = progress("Reading photos", paths.len());
        let mut faults = HashMap::new();
        parallel::each(
            &paths,
            parallel::decoders(),
            |path| read_photo(path),
            |&path, file| {
                match file {
                    Ok(file) => drop(self.list.files.insert(path.clone(), file)),
                    Err(fault) => drop(faults.insert(path.clone(), fault)),
                }
                bar.inc(1);
                Ok(())
            },
        )?;
        self.refuse_rows(|image| match image {
            Image::File(path) => faults.get(path).map(|fault| format!("{fault:#}")),
            Image::Url(link) => picture::address(link).err().map(|fault| fault.to_string()),
        })?;
        Ok(self)
    }

    /// The bytes to store for one of the list's photo files.
    pub fn prepare(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = picture::read(path)?;
        if self.is_exported(path) { Ok(photo::clean(&bytes)?.bytes) } else { picture::prepare(&bytes) }
    }

    pub fn is_exported(&self, path: &Path) -> bool {
        self.list.files.get(path).is_some_and(|file| file.is_exported)
    }

    /// Fails with every row that names one of these files.
    pub fn refuse_photos(&self, faults: &HashMap<PathBuf, anyhow::Error>) -> Result<()> {
        self.refuse_rows(|image| match image {
            Image::File(path) => faults.get(path).map(|fault| format!("{fault:#}")),
            Image::Url(_) => None,
        })
    }

    fn refuse_rows(&self, fault: impl Fn(&Image) -> Option<String>) -> Result<()> {
        let problem = |row: &Row, (field, image): (Field, &Image)| {
            let problem = Problem::of_row(row.line, Some(&field.to_string()), fault(image)?);
            Some(Problem { value: Some(format!("{image}:")), ..problem })
        };
        Problems(self.list.rows.iter().flat_map(|row| row.images().filter_map(|image| problem(row, image))).collect())
            .or(())
            .map_err(|problems| self.refusal(&problems))
    }

    pub fn refusal(&self, problems: &Problems) -> anyhow::Error {
        let lines = if self.verbose { format!("{problems:#}") } else { problems.to_string() };
        let hint = if lines.lines().count() < problems.0.len() { "\nAdd --verbose to see them all." } else { "" };
        anyhow!("{} cannot be imported:\n  {}{hint}", self.path.display(), lines.replace('\n', "\n  "))
    }
}

fn path_of((_, image): (Field, &Image)) -> Option<&PathBuf> {
    match image {
        Image::File(path) => Some(path),
        Image::Url(_) => None,
    }
}

fn read_photo(path: &Path) -> Result<PhotoFile> {
    let bytes = picture::read(path)?;
    picture::open(&bytes)?;
    let digest = digest(&bytes);
    Ok(PhotoFile { is_exported: is_untouched(path, &digest), digest })
}
