/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-file-name.h"
#include "model/tactus-measure-list.h"
#include "model/tactus-mode.h"
#include "model/tactus-number.h"

#include <math.h>

#define SEED 20270104

static void
assert_fraction (TactusFraction fraction, int num, int den)
{
  g_assert_cmpint (fraction.num, ==, num);
  g_assert_cmpint (fraction.den, ==, den);
}

static void
test_fraction_lowest_terms (void)
{
  assert_fraction (tactus_fraction_new (6, -8), -3, 4);
  assert_fraction (tactus_fraction_new (0, 7), 0, 1);
  assert_fraction (tactus_fraction_new (7, 0), 0, 1);
  assert_fraction (tactus_fraction_add (TACTUS_FRACTION (1, 6), TACTUS_FRACTION (2, 6)), 1, 2);
  assert_fraction (tactus_fraction_subtract (TACTUS_FRACTION (1, 4), TACTUS_FRACTION (1, 3)), -1,
                   12);
  assert_fraction (tactus_fraction_multiply (TACTUS_FRACTION (2, 3), TACTUS_FRACTION (9, 4)), 3, 2);
  assert_fraction (tactus_fraction_divide (TACTUS_FRACTION (1, 2), TACTUS_FRACTION (-3, 4)), -2, 3);
}

static void
test_fraction_overflow (void)
{
  TactusFraction sum =
      tactus_fraction_add (TACTUS_FRACTION (1, 1000003), TACTUS_FRACTION (1, 999983));

  g_assert_cmpfloat_with_epsilon (tactus_fraction_to_double (sum), 1. / 1000003 + 1. / 999983,
                                  1e-12);
  assert_fraction (tactus_fraction_new (G_MAXINT64, 1), G_MAXINT32, 1);
  assert_fraction (tactus_fraction_new (1, G_MAXINT64), 0, 1);
}

static void
test_fraction_from_double (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  assert_fraction (tactus_fraction_from_double (NAN), 0, 1);
  assert_fraction (tactus_fraction_from_double (-INFINITY), -G_MAXINT32, 1);

  for (guint i = 0; i < 2000; i++)
    {
      TactusFraction exact = tactus_fraction_new (g_rand_int_range (rand, -20000, 20000),
                                                  g_rand_int_range (rand, 1, 10081));

      assert_fraction (tactus_fraction_from_double (tactus_fraction_to_double (exact)), exact.num,
                       exact.den);
    }
}

static TactusPosition
random_position (GRand *rand)
{
  int den = g_rand_int_range (rand, 1, 385);

  return TACTUS_POSITION (g_rand_int_range (rand, 0, 5000), g_rand_int_range (rand, 0, den), den);
}

static void
test_position_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 2000; i++)
    {
      TactusPosition from = random_position (rand);
      TactusPosition to = random_position (rand);
      TactusFraction distance = tactus_position_subtract (to, from);

      g_assert_cmpint (tactus_position_compare (tactus_position_add (from, distance), to), ==, 0);
      g_assert_cmpint (tactus_position_compare (to, from), ==,
                       tactus_fraction_compare (distance, TACTUS_FRACTION (0, 1)));
    }
}

static void
test_position_stops_at_the_start (void)
{
  TactusPosition position =
      tactus_position_add (TACTUS_POSITION (1, 1, 4), TACTUS_FRACTION (-3, 2));

  g_assert_cmpuint (position.measure, ==, 0);
  assert_fraction (position.at, 0, 1);
}

static void
test_position_rounds_into_the_next_measure (void)
{
  TactusPosition position =
      tactus_position_add (TACTUS_POSITION (3, 999999, 1000000), TACTUS_FRACTION (1, 1000001));

  g_assert_cmpuint (position.measure, ==, 4);
  assert_fraction (position.at, 0, 1);
}

static double
parse (const char *text)
{
  double value = NAN;

  g_assert_true (tactus_number_parse (text, &value));

  return value;
}

static void
test_number_parse (void)
{
  g_autofree char *zeros = g_strnfill (200, '0');
  g_autofree char *padded = g_strconcat (zeros, "120", NULL);

  g_assert_cmpfloat (parse (" \t+120 bpm"), ==, 120);
  g_assert_cmpfloat (parse ("-.5"), ==, -0.5);
  g_assert_cmpfloat (parse ("142,25"), ==, 142.25);
  g_assert_cmpfloat (parse ("1.5E2"), ==, 150);
  g_assert_cmpfloat (parse ("3e"), ==, 3);
  g_assert_cmpfloat (parse ("0x10"), ==, 0);
  g_assert_cmpfloat (parse (padded), ==, 120);
}

static void
test_number_refusals (void)
{
  const char *texts[] = { NULL, "", "-", ".", "nan", "inf", "1e999", "e5" };
  double value;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (tactus_number_parse (texts[i], &value));
}

static void
test_number_scan (void)
{
  const char *text = "4,5";
  double value;

  g_assert_true (tactus_number_scan (&text, &value));
  g_assert_cmpfloat (value, ==, 4);
  g_assert_cmpstr (text, ==, ",5");
}

static void
test_numbers_among_text (void)
{
  const char *text = "x  -,1e999,4 and .5";
  double numbers[3];

  g_assert_true (tactus_number_scan_next (&text, numbers));
  g_assert_cmpfloat (numbers[0], ==, 4);
  g_assert_true (tactus_number_scan_next (&text, numbers));
  g_assert_cmpfloat (numbers[0], ==, 0.5);
  g_assert_false (tactus_number_scan_next (&text, numbers));

  g_assert_cmpuint (tactus_numbers_pick_out ("1e999", numbers, 3), ==, 0);
  g_assert_cmpuint (tactus_numbers_pick_out ("\xff 1", numbers, 3), ==, 0);
  g_assert_cmpuint (tactus_numbers_pick_out ("３／４ 5", numbers, 2), ==, 2);
  g_assert_cmpfloat (numbers[1], ==, 4);
}

static void
test_number_to_string (void)
{
  const struct
  {
    double value;
    const char *text;
  } cases[] = {
    { 0, "0" },         { -1e-12, "0" },           { 100, "100" },
    { -0.25, "-0.25" }, { 1. / 3, "0.333333333" }, { 1e15, "1000000000000000" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tactus_number_to_string (cases[i].value);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static GPtrArray *
new_measures (guint count)
{
  GPtrArray *measures = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (measures, tactus_measure_new (NULL, 0, NULL, 0));

  return measures;
}

static void
assert_list_holds (const TactusMeasureList *list, const GArray *expected)
{
  g_assert_cmpuint (list->length, ==, expected->len);
  for (guint i = 0; i < list->length; i++)
    g_assert_true (tactus_measure_list_get (list, i) == g_array_index (expected, gpointer, i));
}

static void
test_measure_list_splice (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GArray) plain = g_array_new (FALSE, FALSE, sizeof (gpointer));
  TactusMeasureList *list = tactus_measure_list_splice (NULL, 0, 0, NULL, 0);

  for (guint step = 0; step < 1000; step++)
    {
      guint index = g_rand_int_range (rand, 0, (int) plain->len + 1);
      guint n_removed = g_rand_int_range (rand, 0, (int) MIN (plain->len - index, 100) + 1);
      g_autoptr (GPtrArray) added = new_measures (
          g_rand_boolean (rand) ? n_removed : (guint) g_rand_int_range (rand, 0, 100));
      TactusMeasureList *old = list;

      list = tactus_measure_list_splice (old, index, n_removed, (TactusMeasure **) added->pdata,
                                         added->len);
      assert_list_holds (old, plain);
      tactus_measure_list_unref (old);

      if (n_removed > 0)
        g_array_remove_range (plain, index, n_removed);
      g_array_insert_vals (plain, index, added->pdata, added->len);
      assert_list_holds (list, plain);
    }

  tactus_measure_list_unref (list);
}

static void
test_measure_list_sharing (void)
{
  g_autoptr (GPtrArray) measures = new_measures (3 * TACTUS_CHUNK_LENGTH);
  TactusMeasure **items = (TactusMeasure **) measures->pdata;
  TactusMeasureList *old = tactus_measure_list_splice (NULL, 0, 0, items, measures->len);
  TactusMeasureList *list = tactus_measure_list_splice (old, TACTUS_CHUNK_LENGTH, 1, items, 1);

  g_assert_true (list->chunks->pdata[0] == old->chunks->pdata[0]);
  g_assert_true (list->chunks->pdata[1] != old->chunks->pdata[1]);
  g_assert_true (list->chunks->pdata[2] == old->chunks->pdata[2]);

  tactus_measure_list_unref (old);
  tactus_measure_list_unref (list);
}

/* Each lane as x:label and the first letter of its kind. */
static char *
describe_lanes (const char *hint)
{
  g_autoptr (GArray) lanes = tactus_mode_list_lanes (tactus_mode_find (hint));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lanes->len; i++)
    {
      const TactusLane *lane = &g_array_index (lanes, TactusLane, i);

      g_string_append_printf (text, "%d:%s%c ", lane->x, lane->label, "wbtpe"[lane->kind]);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

#define FIRST_KEYS "11:1w 12:2b 13:3w 14:4b 15:5w"
#define SECOND_KEYS "21:6w 22:7b 23:8w 24:9b 25:10w"

static void
test_mode_lanes (void)
{
  const char *cases[TACTUS_N_MODES][2] = {
    { "ez2-5k-only", FIRST_KEYS },
    { "ez2-5k-scratch", FIRST_KEYS },
    { "ez2-ruby", "1:TTt " FIRST_KEYS " 10:PDp" },
    { "ez2-5k", "1:TTt " FIRST_KEYS " 10:PDp" },
    { "ez2-7k", "1:TTt " FIRST_KEYS " 10:PDp 31:6e 32:7e" },
    { "ez2-10k", "1:TTt " FIRST_KEYS " 10:PDp " SECOND_KEYS " 2:TTt" },
    { "ez2-14k",
      "1:TTt " FIRST_KEYS " 31:6e 32:7e 33:8e 34:9e 21:10w 22:11b 23:12w 24:13b 25:14w 2:TTt" },
    { "ez2-andromeda",
      "1:TTt " FIRST_KEYS " 10:PDp 31:E1e 32:E2e 33:E3e 34:E4e 20:PDp " SECOND_KEYS " 2:TTt" },
    { "ez2-catch", "1:TTt " FIRST_KEYS " 10:PDp " SECOND_KEYS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lanes = describe_lanes (cases[i][0]);

      g_assert_cmpstr (lanes, ==, cases[i][1]);
    }
}

static void
test_mode_find (void)
{
  g_assert_cmpstr (tactus_mode_find ("EZ2-7K")->file_prefix, ==, "7streetmix");
  g_assert_null (tactus_mode_find ("popn-9k"));
  g_assert_null (tactus_mode_find (NULL));
}

static void
test_extension (void)
{
  g_assert_cmpstr (tactus_name_get_extension ("v1.2/kick.wav"), ==, ".wav");
  g_assert_cmpstr (tactus_name_get_extension ("v1.2/kick"), ==, "");
  g_assert_cmpstr (tactus_name_get_extension ("v1.2\\kick"), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fraction/results-are-in-lowest-terms", test_fraction_lowest_terms);
  g_test_add_func ("/fraction/overflow-gives-a-near-value", test_fraction_overflow);
  g_test_add_func ("/fraction/comes-back-from-a-double", test_fraction_from_double);
  g_test_add_func ("/position/adding-a-distance-arrives", test_position_round_trip);
  g_test_add_func ("/position/stops-at-the-start", test_position_stops_at_the_start);
  g_test_add_func ("/position/rounds-into-the-next-measure",
                   test_position_rounds_into_the_next_measure);
  g_test_add_func ("/number/reads-what-authors-write", test_number_parse);
  g_test_add_func ("/number/refuses-what-is-not-finite", test_number_refusals);
  g_test_add_func ("/number/scanning-stops-at-a-comma", test_number_scan);
  g_test_add_func ("/number/is-found-among-other-text", test_numbers_among_text);
  g_test_add_func ("/number/prints-plain-decimals", test_number_to_string);
  g_test_add_func ("/measure-list/splices-like-an-array", test_measure_list_splice);
  g_test_add_func ("/measure-list/shares-unchanged-chunks", test_measure_list_sharing);
  g_test_add_func ("/mode/has-its-lanes-and-labels", test_mode_lanes);
  g_test_add_func ("/mode/is-found-in-any-case", test_mode_find);
  g_test_add_func ("/file-name/a-folder-s-dot-starts-no-extension", test_extension);

  return g_test_run ();
}
