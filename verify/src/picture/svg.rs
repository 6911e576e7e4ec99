//! Writes a picture as SVG.

use maud::{Markup, html};

use super::Picture;
use super::geometry::{Point, round};
use super::label::TYPE_SIZE;
use super::scene::{Ink, Pen, Shape};

const FONTS: &str =
    "'Latin Modern Math', 'STIX Two Math', 'Cambria Math', 'Times New Roman', serif";

impl Picture {
    /// A whole SVG document, which can also be put in an HTML page as it is.
    pub fn svg(&self) -> String {
        let (corner, size) = self.frame();
        let (width, height) = (size.x.ceil(), size.y.ceil());
        let markup = html! {
            svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } font-family=(FONTS) font-size=(TYPE_SIZE)
                text-anchor="middle" stroke-linecap="round" stroke-linejoin="round"
            {
                title { (self.title) }
                rect width=(width) height=(height) fill=(colour(Ink::White)) {}
                @for shape in &self.shapes { "\n" (element(shape, corner)) }
                "\n"
            }
            "\n"
        };
        markup.into_string()
    }
}

fn colour(ink: Ink) -> String {
    format!("#{}", ink.hex())
}

fn element(shape: &Shape, corner: Point) -> Markup {
    let place = |p: Point| (round(p.x - corner.x), round(p.y - corner.y));
    let list = |points: &[Point]| {
        let pairs = points.iter().map(|&p| place(p)).map(|(x, y)| format!("{x},{y}"));
        pairs.collect::<Vec<_>>().join(" ")
    };
    let stroke = |points: &[Point], command: &str, pen: &Pen| {
        html! {
            path d={ "M" (list(&points[..1])) (command) (list(&points[1..])) } fill="none"
                stroke=(colour(pen.ink)) stroke-width=(pen.width)
                stroke-dasharray=[pen.dashed.then_some("4 4")] {}
        }
    };
    match shape {
        Shape::Line(points, pen) => stroke(points, "L", pen),
        Shape::Curve(points, pen) => stroke(points, "C", pen),
        &Shape::Polygon(ref points, fill, edge) => html! {
            polygon points=(list(points)) fill=(colour(fill)) stroke=(colour(edge)) {}
        },
        &Shape::Disc(centre, radius, fill, edge) => html! {
            @let (x, y) = place(centre);
            circle cx=(x) cy=(y) r=(radius) fill=(colour(fill)) stroke=(colour(edge)) {}
        },
        &Shape::Text(centre, ref label, ink) => html! {
            @let (x, y) = place(centre);
            text x=(x) y=(round(y + TYPE_SIZE * 0.3)) fill=(colour(ink)) {
                // A raised run is always followed by a level one, and `dy` works in every viewer.
                @for (index, (run, raised)) in label.runs().into_iter().enumerate() {
                    @if raised {
                        tspan dy="-5" font-size="75%" { (run) }
                    } @else if index > 0 {
                        tspan dy="5" { (if run.is_empty() { "\u{200b}" } else { &run }) }
                    } @else {
                        (run)
                    }
                }
            }
        },
    }
}
