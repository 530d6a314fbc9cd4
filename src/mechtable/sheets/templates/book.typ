// The pages, and a function for each block in engine/printing/blocks.py.

#import "words.typ": *
#import "marks.typ": boxes, drawing, drawn

#let book = json(bytes(sys.inputs.book))
#let accent = rgb(book.colour)
#let gap = 2.2mm

#set document(title: book.title, date: none)
#set text(8.5pt, font: "Source Sans Pro", fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.5em, spacing: gap)
#set block(spacing: gap)
#set page(
  paper: sys.inputs.paper,
  margin: (x: 12mm, top: 12mm, bottom: 16mm),
  footer: context text(6.5pt, fill: quiet, grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    book.credit, [Mechtable · #counter(page).display("1 of 1", both: true)],
  )),
)

#let cell(it) = if type(it) == str { words(it) } else if it.is == "Named" { named(it) } else if (
  it.is == "Boxes"
) { boxes(it) } else { drawn(it, it.scale * 1mm) }

#let grid-of(it) = if it.rows.len() > 0 {
  let shares = it.columns.map(column => column.last())
  let headed = it.columns.any(column => column.first() != "")
  table(
    columns: shares.map(share => if share == 0 { auto } else { share * 1fr }),
    align: shares.map(share => horizon + if share == 0 { center } else { left }),
    inset: (x: 1.3mm, y: 1.25mm),
    stroke: (x, y) => (bottom: if y == 0 and headed { 0.7pt + accent } else { 0.3pt + rule }),
    ..if headed { (table.header(..it.columns.map(column => caption(column.first()))),) },
    ..it.rows.flatten().map(each => table.cell(breakable: false, cell(each))),
  )
}

#let figures(it) = if it.figures.len() > 0 {
  layout(room => {
    let rows = calc.ceil(it.figures.len() / calc.floor(room.width / 15mm))
    grid(
      columns: (1fr,) * calc.ceil(it.figures.len() / rows),
      gutter: 0.9mm,
      inset: (x: 0.8mm, y: 1.5mm),
      align: center,
      ..it.figures.map(((label, value)) => grid.cell(fill: wash, breakable: false, stack(
        spacing: 1.4mm,
        caption(label),
        headline(value, 11pt, 7pt),
      ))),
    )
  })
}

#let track(it) = grid(
  columns: (19mm, 1fr),
  column-gutter: 1.5mm,
  align: horizon,
  pad(left: 1.3mm, text(weight: "semibold", words(it.label))), cell(it.content),
)

// A tab with its corner cut, as on the screen.
#let tab(string) = context {
  let body = text(9pt, fill: white, weight: "bold", string)
  let (width, height, cut) = (measure(body).width + 7mm, 5.6mm, 2mm)
  box(width: width, height: height, {
    place(polygon(fill: accent, (cut, 0mm), (width, 0mm), (width, height), (0mm, height), (0mm, cut)))
    align(center + horizon, body)
  })
}

#let record(it, draw) = {
  let head = grid(
    columns: (1fr, auto),
    column-gutter: 3mm,
    align: horizon,
    stack(
      spacing: 1.6mm,
      headline(it.title, 13pt, 9pt),
      ..if it.subtitle != "" { (text(7.5pt, fill: quiet, words(it.subtitle)),) },
    ),
    if it.tag != "" { tab(it.tag) },
  )
  let frame = block.with(width: 100%, stroke: (rest: 0.6pt + quiet, left: 2.6pt + accent), inset: 2.8mm)
  let body = block(sticky: true, below: 2.6mm, head) + it.blocks.map(draw).join()
  layout(room => {
    let height = measure(frame(body), width: room.width).height
    let least = it.height * 1mm
    frame(breakable: height > 215mm, height: if height < least { least } else { auto }, body)
  })
  v(1mm)
}

#let small-print(it) = layout(room => {
  let body = for (title, lines) in it.sections {
    let bar = (width: 100%, stroke: (bottom: 0.7pt + accent), inset: (bottom: 0.35em))
    block(sticky: true, above: 1.3em, below: 0.7em, ..bar, text(1.2em, accent, weight: "bold", title))
    for (term, line) in lines {
      block(spacing: 0.8em, breakable: false, [#text(weight: "bold", term) #line])
    }
  }
  let (count, gutter) = (3, 5mm)
  let width = (room.width - (count - 1) * gutter) / count
  let height(size) = measure(text(size, body), width: width).height / count + 14mm
  let size = range(21, 11, step: -1).map(n => n * 0.5pt).find(size => height(size) < room.height - 20mm)
  block(height: height(size), columns(count, gutter: gutter, text(size, body)))
})

#let draw(it) = {
  let kind = if type(it) == str { "" } else { it.is }
  if it == "" {} else if kind == "Table" { grid-of(it) } else if kind == "Figures" {
    figures(it)
  } else if kind == "Track" { track(it) } else if kind == "Record" { record(it, draw) } else if (
    kind == "Columns"
  ) { small-print(it) } else if kind == "Drawing" { align(center, drawing(it)) } else if kind == "Beside" {
    let shares = if it.shares == () { (1,) * it.stacks.len() } else { it.shares }
    grid(
      columns: shares.map(share => share * 1fr),
      column-gutter: 3.5mm,
      ..it.stacks.map(blocks => blocks.map(draw).join()),
    )
  } else { block(cell(it)) }
}

#for chapter in book.chapters {
  pagebreak(weak: true)
  block(width: 100%, sticky: true, below: 4mm, stroke: (bottom: 1.4pt + accent), inset: (bottom: 2.4mm), stack(
    spacing: 2.2mm,
    text(7.5pt, accent, weight: "bold", tracking: 1pt, words(upper(
      (book.game, book.secrets).filter(it => it != "").join(" · "),
    ))),
    headline(chapter.title, 20pt, 11pt),
    ..if chapter.subtitle != "" { (text(9pt, fill: quiet, words(chapter.subtitle)),) },
  ))
  chapter.blocks.map(draw).join()
}
