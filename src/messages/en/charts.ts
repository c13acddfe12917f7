/** Titles, captions and axes. Plain data, since the page's script draws charts too. */
export const charts = {
  day: "Day",
  hour: "Hour of the day",
  inClass: "In class",
  atHome: "At home",
  /** Beside a dashed line of the scatter chart. */
  centreLine: "{centre} {value}",
  /** The title of each chart as a picture of its own. */
  titles: {
    heatMap: "Quadrants over the term",
    tookFinal: "Only students with a score in the final exam",
    shares: "The class in each quadrant",
    days: "Clicks each day",
    hours: "Clicks by hour of the week",
  },
  shares: {
    title: "The class in each quadrant.",
    caption: "Each bar is everyone with a score in it; a growing red base means that more are behind on both counts.",
  },
  days: { title: "Clicks each day.", caption: "Peaks are classes and deadlines, and flat stretches are breaks." },
  hours: {
    title: "Clicks by hour of the week.",
    caption: "The stronger the colour, the busier the hour, and the likelier a message is to be seen.",
  },
  weeks: {
    title: "Clicks by week.",
    caption:
      "The bars are this student, and the dashed line is the middle of the class. The last week may be incomplete.",
  },
};
