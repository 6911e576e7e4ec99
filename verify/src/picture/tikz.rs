//! Writes a picture as TikZ.

use std::collections::BTreeSet;

use super::Picture;
use super::geometry::{Point, round};
use super::scene::{Ink, Pen, Shape};

/// Points in a pixel, which makes a picture's type the size of a paper's.
const UNIT: f64 = 0.72;

/// TeX cannot measure more than 16,383 points, nor make a page of more than 14,400.
const LARGEST: f64 = 14_000.0;

impl Picture {
    /// A `tikzpicture`, for a document that uses the packages `tikz` and `amsmath`.
    pub fn tikz(&self) -> String {
        let (corner, size) = self.frame();
        let shrink = (LARGEST / UNIT / size.x.max(size.y)).min(1.0);
        let mut writer = Writer { corner, scale: UNIT * shrink, inks: BTreeSet::new() };
        let shapes: String = self.shapes.iter().map(|shape| writer.shape(shape) + "\n").collect();
        let define = |ink: &Ink| format!("\\definecolor{{cgt{ink:?}}}{{HTML}}{{{}}}\n", ink.hex());
        let inks: String = writer.inks.iter().map(define).collect();
        format!(
            "% {}. It needs \\usepackage{{amsmath, tikz}}.\n\
             \\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round, line join=round, line width={}pt,\n  \
             every node/.style={{inner sep=0pt, font=\\small, scale={shrink:.3}}}]\n\
             {inks}{shapes}\\end{{tikzpicture}}%\n",
            self.title,
            round(writer.scale),
        )
    }

    /// A whole document for `pdflatex`, with one page the size of the picture.
    pub fn latex_document(&self) -> String {
        format!(
            r"\documentclass{{article}}
\usepackage{{amsmath, tikz}}
\begin{{document}}
\setbox0=\hbox{{%
{}}}
\hoffset=\dimexpr 6pt - 1in\relax \voffset=\hoffset
\pdfpagewidth=\dimexpr\wd0 + 12pt\relax
\pdfpageheight=\dimexpr\ht0 + \dp0 + 12pt\relax
\shipout\box0
\end{{document}}
",
            self.tikz()
        )
    }
}

struct Writer {
    corner: Point,
    scale: f64,
    /// Those used so far.
    inks: BTreeSet<Ink>,
}

impl Writer {
    fn shape(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Line(points, pen) => format!(r"\draw[{}] {};", self.pen(pen), self.path(points)),
            Shape::Curve(points, pen) => {
                let arc = |arc: &[Point]| {
                    let [a, b, end] = [0, 1, 2].map(|i| self.point(arc[i]));
                    format!(" .. controls {a} and {b} .. {end}")
                };
                let arcs: String = points[1..].chunks(3).map(arc).collect();
                format!(r"\draw[{}] {}{arcs};", self.pen(pen), self.point(points[0]))
            }
            &Shape::Polygon(ref points, fill, edge) => {
                format!(r"\path[{}] {} -- cycle;", self.paint(fill, edge), self.path(points))
            }
            &Shape::Disc(centre, radius, fill, edge) => {
                let (centre, radius) = (self.point(centre), round(radius * self.scale));
                format!(r"\path[{}] {centre} circle[radius={radius}pt];", self.paint(fill, edge))
            }
            &Shape::Text(centre, ref label, ink) => {
                let ink = self.ink(ink);
                format!(r"\node[text={ink}] at {} {{${}$}};", self.point(centre), label.latex())
            }
        }
    }

    fn point(&self, point: Point) -> String {
        let Point { x, y } = (point - self.corner) * self.scale;
        format!("({}, {})", round(x), round(y))
    }

    fn path(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join(" -- ")
    }

    fn ink(&mut self, ink: Ink) -> String {
        self.inks.insert(ink);
        format!("cgt{ink:?}")
    }

    fn paint(&mut self, fill: Ink, edge: Ink) -> String {
        format!("fill={}, draw={}", self.ink(fill), self.ink(edge))
    }

    fn pen(&mut self, pen: &Pen) -> String {
        let dashes = if pen.dashed { ", dashed" } else { "" };
        format!("{}, line width={}pt{dashes}", self.ink(pen.ink), round(pen.width * self.scale))
    }
}
