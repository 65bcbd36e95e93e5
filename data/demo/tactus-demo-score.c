/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-demo-score.h"

#include <math.h>
#include <string.h>

#define SCALE "cdefgabCDEFGABXY"

/* A pattern for each part but the lead. A short one is followed by rests. */
typedef const char *Groove[DEMO_LEAD];

static const Groove silence = { NULL };

static const Groove intro = {
  [DEMO_KICK] = "x.......x.......",  [DEMO_TAIKO] = "x..x..x.x...X.X.",
  [DEMO_HAT] = "....x.......x...",   [DEMO_BASS] = "0-------0-----..",
  [DEMO_PIANO] = "0--0--0-0-----..", [DEMO_PAD] = "0---------------",
};

static const Groove verse = {
  [DEMO_KICK] = "X.....x.x.......",  [DEMO_SNARE] = "....x.......x...",
  [DEMO_HAT] = "x.o.x.o.x.o.x.oo",   [DEMO_BASS] = "0--...0-0-..2-3-",
  [DEMO_PIANO] = "..0-..0-...0-.0-",
};

static const Groove verse_fill = {
  [DEMO_KICK] = "X.....x.x.......",  [DEMO_SNARE] = "....X...........",
  [DEMO_TAIKO] = "........X.X.XxX.", [DEMO_HAT] = "x.o.x.o.x.o.x.o.",
  [DEMO_BASS] = "0--...0-0---2-0-",  [DEMO_PIANO] = "..0-..0-0-------",
};

static const Groove climb = {
  [DEMO_KICK] = "X...x...X...x...", [DEMO_TAIKO] = "..x...x...x...x.",
  [DEMO_HAT] = "xoxoxoxoxoxoxoxo",  [DEMO_BASS] = "0-0-0-0-0-0-0-0-",
  [DEMO_PAD] = "0---------------",  [DEMO_HARP] = "0.1.2.3.4.3.2.1.",
};

static const Groove drum_roll = {
  [DEMO_KICK] = "X...x...x...X...",  [DEMO_SNARE] = "ooooooooXoXoX...",
  [DEMO_TAIKO] = "x...X...x...x...", [DEMO_BASS] = "0-0-0-0-0-0-0-..",
  [DEMO_PAD] = "0------------...",   [DEMO_HARP] = "0123123423456...",
};

static const Groove chorus = {
  [DEMO_KICK] = "X...x...x...x...",  [DEMO_SNARE] = "....X.......X...",
  [DEMO_HAT] = "o.x.o.xoo.x.o.xo",   [DEMO_BASS] = "0-3-0-3-0-3-0-3-",
  [DEMO_PIANO] = "0--0--0-..0-..0-", [DEMO_PAD] = "0---------------",
  [DEMO_HARP] = "3454345634543654",
};

static const Groove ending = {
  [DEMO_KICK] = "X",
  [DEMO_TAIKO] = "x",
  [DEMO_BASS] = "0-----------",
  [DEMO_PIANO] = "0-----------",
  [DEMO_PAD] = "0-----------",
  [DEMO_HARP] = "0123456-----",
};

static const struct
{
  const Groove *groove;
  char root;
  const char *tune;
  const char *crash;
} bars[DEMO_N_BARS] = {
  { &silence, 'c' },

  { &intro, 'f', "A--A--G-A-------", "X" },
  { &intro, 'g', "G--G--E-D-------" },
  { &intro, 'e', "E--E--D-E-G-E-D-" },
  { &verse_fill, 'a', "C---a-------...." },

  { &verse, 'a', "a-a-C-D-E---E-D-", "X" },
  { &verse, 'f', "C---a-C-a-------" },
  { &verse, 'C', "g-g-a-C-E---G-E-" },
  { &verse_fill, 'g', "D-----------...." },
  { &verse, 'a', "a-a-C-D-E---E-G-", "X" },
  { &verse, 'f', "A---G-E-C---D-E-" },
  { &verse, 'g', "D---D-E-D-C-a-g-" },
  { &verse_fill, 'a', "a-----------...." },

  { &climb, 'd', "D-----E-F---E-D-", "X" },
  { &climb, 'e', "E-----G-B---A-G-" },
  { &climb, 'f', "A-------X-------" },
  { &drum_roll, 'g', "B------------..." },

  { &chorus, 'f', "A--A--G-A-X-A-G-", "X" },
  { &chorus, 'g', "G--G--E-D---E-G-" },
  { &chorus, 'e', "E--E--D-E-G-B-G-" },
  { &chorus, 'a', "A-------..E-G-A-" },
  { &chorus, 'f', "X--X--A-X-Y-X-A-", "X" },
  { &chorus, 'g', "G--G--A-G---E-D-" },
  { &chorus, 'f', "C-D-E-G-A-G-E-G-" },
  { &chorus, 'g', "A---G---A-X-Y---" },

  { &ending, 'C', "X-----------", "X" },
};

static int
find_degree (char name)
{
  return (int) strcspn (SCALE, (char[]){ name, '\0' });
}

static const char *
get_pattern (TactusDemoPart part, int bar)
{
  if (part == DEMO_LEAD)
    return bars[bar].tune;

  return part == DEMO_CRASH ? bars[bar].crash : (*bars[bar].groove)[part];
}

gboolean
tactus_demo_find_note (TactusDemoPart part, int cell, TactusDemoNote *note)
{
  int bar = cell / DEMO_BAR_CELLS;
  gsize index = cell % DEMO_BAR_CELLS;
  const char *pattern = get_pattern (part, bar);

  if (pattern == NULL || index >= strlen (pattern) || !g_ascii_isalnum (pattern[index]))
    return FALSE;

  *note = (TactusDemoNote){ pattern[index], 1 + (int) strspn (pattern + index + 1, "-") };

  if (part == DEMO_LEAD)
    note->degree = find_degree (note->symbol);
  else if (g_ascii_isdigit (note->symbol))
    {
      int step = g_ascii_digit_value (note->symbol);

      note->degree = find_degree (bars[bar].root) + step / 3 * 7 + step % 3 * 2;
    }

  return TRUE;
}

double
tactus_demo_get_frequency (int degree)
{
  static const int semitones[7] = { 0, 2, 4, 5, 7, 9, 11 };
  int pitch = degree / 7 * 12 + semitones[degree % 7];

  return 440 * exp2 ((pitch - 9) / 12.0);
}
