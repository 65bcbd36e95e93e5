/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "formats/tactus-json-keeper.h"
#include "formats/tactus-json-writer.h"
#include "formats/tactus-json.h"

static char *
rewrite (const char *text, TactusJsonScan *scan)
{
  TactusJsonWriter writer = { g_string_new (NULL) };
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GVariant) value = NULL;

  tactus_json_scan (scan, text, strlen (text), &error);
  g_assert_no_error (error);
  root = tactus_json_parse (scan, &error);
  g_assert_no_error (error);
  value = g_variant_ref_sink (tactus_json_to_variant (root));
  tactus_json_write_value (&writer, value);

  return g_string_free (writer.text, FALSE);
}

static void
assert_rewrites (const char *text, const char *expected)
{
  TactusJsonScan scan;
  g_autofree char *written = rewrite (text, &scan);

  g_assert_cmpstr (written, ==, expected);
  g_assert_false (scan.has_duplicates);
  g_assert_cmpuint (scan.rounded_line, ==, 0);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "the file is empty" },
    { "{\"a\": [1,\r\n2,\r\n", "line 3: *ends too early" },
    { "{}\n{}", "line 2: *more text*" },
    { "[1,]", "line 1: expected a JSON value" },
    { "{\"a\":1,}", "line 1: expected a name*" },
    { "{\"a\" 1}", "line 1: expected a colon*" },
    { "[1 2]", "line 1: expected a comma*" },
    { "[0x10]", "line 1: expected a comma*" },
    { "/* c */ []", "line 1: expected a JSON value" },
    { "['a']", "line 1: expected a JSON value" },
    { "[NaN]", "line 1: expected a JSON value" },
    { "[010]", "*number is not written*" },
    { "[1.]", "*number is not written*" },
    { "[- 1]", "*number is not written*" },
    { "[1e999]", "*too large" },
    { "[9223372036854775808]", "*2^63*" },
    { "[-100000000000000000000]", "*2^63*" },
    { "[\"a\\u0000b\"]", "*\\u0000*" },
    { "[\"\\ud800\"]", "*surrogate*" },
    { "[\"\\ud800\\u0041\"]", "*surrogate*" },
    { "[\"a\\udc00b\"]", "*surrogate*" },
    { "[\"C:\\Songs\"]", "*backslash*" },
    { "[\"a\nb\"]", "line 1: *not closed*" },
    { "[\n\"\x83\x65\"]", "line 2: *not UTF-8*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TactusJsonScan scan;

      g_assert_false (tactus_json_scan (&scan, cases[i][0], strlen (cases[i][0]), &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("%s gave: %s", cases[i][0], error->message);
    }
}

static void
test_depth (void)
{
  g_autoptr (GString) text = g_string_new ("7");
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;
  TactusJsonScan scan;

  for (int i = 0; i < TACTUS_MAX_JSON_DEPTH; i++)
    g_string_append_c (g_string_prepend (text, "{\"a\":"), '}');

  written = rewrite (text->str, &scan);
  g_assert_nonnull (strstr (written, "\"a\": 7"));

  g_string_append_c (g_string_prepend_c (text, '['), ']');
  g_assert_false (tactus_json_scan (&scan, text->str, text->len, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT);
}

/* The sizes pass those at which GVariant stores the ends of children in more bytes. */
static void
test_serial_form (void)
{
  static const int ranges[][2] = { { 0, 300 }, { 65400, 65560 } };

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    for (int size = ranges[i][0]; size < ranges[i][1]; size++)
      {
        g_autofree char *pad = g_strnfill (size, 'a');
        g_autofree char *text =
            g_strdup_printf ("{\"\":[null,\"%s\",[],{}],\"b\":true,\"number\":1.5}", pad);
        g_autoptr (JsonNode) root = json_from_string (text, NULL);
        g_autoptr (GVariant) value = g_variant_ref_sink (tactus_json_to_variant (root));
        g_autoptr (GVariant) expected = g_variant_ref_sink (g_variant_new_parsed (
            "{'': <[<()>, <%s>, <@av []>, <@a{sv} {}>]>, 'b': <true>, 'number': <1.5>}", pad));

        g_assert_cmpmem (g_variant_get_data (value), g_variant_get_size (value),
                         g_variant_get_data (expected), g_variant_get_size (expected));
      }
}

static void
test_losses_are_noticed (void)
{
  TactusJsonScan scan;
  g_autofree char *last = rewrite ("[{\"a\":1,\"\\u0061\":2}]", &scan);

  g_assert_cmpstr (last, ==, "[\n    {\"a\":2}\n]");
  g_assert_true (scan.has_duplicates);

  g_free (rewrite ("[1,\n9007199254740993]", &scan));
  g_assert_cmpuint (scan.rounded_line, ==, 2);
  g_free (rewrite ("[1e-999]", &scan));
  g_assert_cmpuint (scan.rounded_line, ==, 1);
}

static void
test_numbers (void)
{
  static const char *const cases[][2] = {
    { "120.0", "120" },
    { "-0.0", "0" },
    { "0e5", "0" },
    { "-1.80", "-1.8" },
    { "1.753E2", "175.3" },
    { "0.30000000000000004", "0.30000000000000004" },
    { "1e-6", "0.000001" },
    { "1e-7", "1e-7" },
    { "5e-324", "5e-324" },
    { "1e18", "1000000000000000000" },
    { "4611686018427388000", "4611686018427388000" },
    { "1e20", "1e+20" },
    { "1.5e21", "1.5e+21" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_rewrites (cases[i][0], cases[i][1]);
}

static void
test_any_number_reads_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      double value =
          ldexp (g_rand_double_range (random, -1, 1), g_rand_int_range (random, -90, 90));
      g_autoptr (GString) text = g_string_new (NULL);

      tactus_json_append_number (text, value);
      g_assert_cmpfloat (g_ascii_strtod (text->str, NULL), ==, value);
      assert_rewrites (text->str, text->str);
    }
}

static void
test_strings (void)
{
  assert_rewrites ("\"\\\"\\\\\\/\\b\\t\\n\\f\\r\\u001F\\u007f\\u00e9\\ud83e\\udd41\"",
                   "\"\\\"\\\\/\\b\\t\\n\\f\\r\\u001f\x7fé🥁\"");
}

static void
test_names_sort_as_utf16 (void)
{
  assert_rewrites (
      "[{\"ｚ\":1,\"🥁\":1,\"y\":1,\"x_a\":1,\"x\":1,\"é\":1,\"Z\":1,\"\":1}]",
      "[\n    {\"\":1,\"Z\":1,\"x\":1,\"x_a\":1,\"y\":1,\"é\":1,\"🥁\":1,\"ｚ\":1}\n]");
}

static void
test_layout (void)
{
  assert_rewrites (
      "{\"b\":[{},{\"n\":null,\"t\":true},{\"deep\":[]},[1]],\"a\":{},\"c\":{\"d\":1}}",
      "{\n"
      "    \"a\": {\n"
      "    },\n"
      "    \"b\": [\n"
      "        {},\n"
      "        {\"n\":null,\"t\":true},\n"
      "        {\n"
      "            \"deep\": [\n"
      "            ]\n"
      "        },\n"
      "        [\n"
      "            1\n"
      "        ]\n"
      "    ],\n"
      "    \"c\": {\n"
      "        \"d\": 1\n"
      "    }\n"
      "}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/keeps/values-as-glib-serialises-them", test_serial_form);
  g_test_add_func ("/json/refuses-what-would-be-altered", test_refusals);
  g_test_add_func ("/json/nests-up-to-the-limit", test_depth);
  g_test_add_func ("/json/notices-duplicates-and-rounding", test_losses_are_noticed);
  g_test_add_func ("/json/prints-numbers-as-ecmascript", test_numbers);
  g_test_add_func ("/json/any-number-reads-back", test_any_number_reads_back);
  g_test_add_func ("/json/escapes-only-what-it-must", test_strings);
  g_test_add_func ("/json/names-sort-as-utf16", test_names_sort_as_utf16);
  g_test_add_func ("/json/flat-elements-take-one-line", test_layout);

  return g_test_run ();
}
