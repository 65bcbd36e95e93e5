/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

static const char *const numbers[] = {
  "1",     "2", "3",   "4",   "8",    "12",  "0.5",   "1.5",  "120", "187.5", "-1",
  "-0.25", "0", "3/4", "7/8", "1/16", "1/3", "1/192", "2+1i", "50%", "10",    "64",
};

/* None of these may be a path that leads out of the song's folder. */
static const char *const oddities[] = {
  "",
  " ",
  "-0",
  "1e308",
  "-1e308",
  "1e-308",
  "1e-7",
  "nan",
  "inf",
  "2147483647",
  "-2147483648",
  "4294967296",
  "99999999999999999999",
  "100000",
  "1/0",
  "0/4",
  "-3/4",
  "1/99999",
  "9999/1",
  "1,5",
  "1,2,3,,",
  "p,1e9,-5",
  "<b>&amp;</i>",
  "%s%n",
  "a\nb",
  "a\r\n#END",
  "x // y",
  "\"\\",
  "太鼓の達人",
  "🥁\u202e한",
  ".",
  "*",
  "sub/none.wav",
  "#START",
  "TITLE:x",
};

static const char *const words[] = {
  "music.wav", "kick.wav", "snare.wav", "stem.wav", "missing.ogg", "picture.png", "Oni",
  "Easy",      "Dan",      "Tower",     "HD",       "ez2-5k",      "ez2-14k",     "select",
  "keys",      "taiko",    "chart",     "song",     "bar",         "1010",        "p,50,80",
  "r,2,4",     "kick",     "BPM",       "don",      "add-bga",     "undo",        "exact",
};

const char *
tactus_monkey_make_text (TactusMonkey *self, const char *example)
{
  if (example != NULL && tactus_monkey_one_in (self, 2))
    return example;

  switch (tactus_monkey_roll (self, 3))
    {
    case 0:
      return TACTUS_MONKEY_PICK (self, numbers);
    case 1:
      return TACTUS_MONKEY_PICK (self, oddities);
    default:
      return TACTUS_MONKEY_PICK (self, words);
    }
}

const char *
tactus_monkey_make_source (TactusMonkey *self)
{
  static const char *const pieces[] = {
    "1",
    "0",
    ",",
    "7008",
    "5",
    "\n",
    "\n1020,\n",
    "//",
    "\n#END\n",
    "\n#START\n",
    "\n#N\n",
    "\n#E\n",
    "\n#M\n",
    "\n#BRANCHEND\n",
    "\n#BRANCHSTART p,1,2\n",
    "\n#BPMCHANGE ",
    "\n#MEASURE ",
    "\n#DELAY ",
    "\n#SCROLL ",
    "\nBALLOON:",
    "\nCOURSE:",
    "\nOFFSET:",
    "\nWAVE:music.wav\n",
    "\n#NEXTSONG a,b,c,stem.wav,1,2\n",
  };

  return tactus_monkey_one_in (self, 3) ? tactus_monkey_make_text (self, NULL)
                                        : TACTUS_MONKEY_PICK (self, pieces);
}

static gint32
make_integer (TactusMonkey *self)
{
  static const gint32 integers[] = { -1, 7, 25, 50, 100, 200, 1000, G_MAXINT32, G_MININT32 };

  return tactus_monkey_one_in (self, 3) ? TACTUS_MONKEY_PICK (self, integers)
                                        : (gint32) tactus_monkey_roll (self, 4);
}

static GVariant *
make_container (TactusMonkey *self, const GVariantType *type)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (type);

  if (g_variant_type_is_array (type))
    for (guint n = tactus_monkey_roll (self, 3); n > 0; n--)
      g_variant_builder_add_value (&builder,
                                   tactus_monkey_make_value (self, g_variant_type_element (type)));
  else
    for (const GVariantType *item = g_variant_type_first (type); item != NULL;
         item = g_variant_type_next (item))
      g_variant_builder_add_value (&builder, tactus_monkey_make_value (self, item));

  return g_variant_builder_end (&builder);
}

GVariant *
tactus_monkey_make_value (TactusMonkey *self, const GVariantType *type)
{
  if (type == NULL)
    return NULL;
  if (g_variant_type_equal (type, G_VARIANT_TYPE_BYTESTRING))
    return g_variant_new_bytestring (tactus_monkey_choose (self, self->files));

  switch (*g_variant_type_peek_string (type))
    {
    case 'b':
      return g_variant_new_boolean (g_rand_boolean (self->rand));
    case 'i':
      return g_variant_new_int32 (make_integer (self));
    case 'u':
      return g_variant_new_uint32 (make_integer (self));
    case 'd':
      return g_variant_new_double (g_ascii_strtod (tactus_monkey_make_text (self, "50"), NULL));
    case 's':
      return g_variant_new_string (tactus_monkey_make_text (self, NULL));
    default:
      return make_container (self, type);
    }
}
