// Text. Whatever comes from the data is a string, which typst prints as it is.

#let ink = rgb("#1b2330")
#let quiet = rgb("#5b6675")
#let rule = rgb("#b9c0ca")
#let wash = rgb("#f1f3f6")

// A word too wide for its column may break between any two letters.
#let long-word = regex("[^ \n]{8,}")
#let words(string) = if not string.contains(long-word) { block(string) } else {
  layout(room => {
    let parts = string.matches(regex("[^ \n]+|[ \n]+")).map(found => found.text)
    let fits(part) = part.len() < 8 or measure(part).width <= room.width
    parts.map(part => if fits(part) { part } else { part.clusters().map(box).join() }).join()
  })
}

#let caption(string) = text(6.5pt, fill: quiet, weight: "semibold", tracking: 0.3pt, words(string))

// One line if a smaller size allows that; otherwise several, at the smallest.
#let headline(string, size, least) = layout(room => {
  let width = measure(text(size, weight: "bold", string)).width
  let fitted = size * calc.min(1, 0.99 * room.width / calc.max(width, 1pt))
  text(calc.max(fitted, least), weight: "bold", if fitted < least { words(string) } else { string })
})

#let named(it) = stack(
  spacing: 1.3mm,
  text(weight: "semibold", words(it.name)),
  ..if it.note != "" { (text(7pt, fill: quiet, words(it.note)),) },
)
