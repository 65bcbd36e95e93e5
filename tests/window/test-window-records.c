/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

#define TRACK                                                                                      \
  "{\"version\":\"2\",\"trackMetadata\":{\"title\":\"<b>Tune "                                     \
  "&\"},\"patterns\":[{\"patternMetadata\":{\"guid\":\"p\",\"patternName\":\"<i\"},"               \
  "\"packedNotes\":[\"Basic|0|0|\"]}]}"
#define RECORDS "{\"version\":\"1\",\"records\":[{\"guid\":\"p\",\"gameVersion\":\"&\"}]}"

/* Markup in any of the texts would log a warning, which fails the test. */
static void
test_dialog (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "a&b/track.tech", TRACK);
  g_free (tactus_test_window_write (window, "TECHMANIA/records.json", RECORDS));
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "Tune");
  tactus_test_window_activate (window, "win.records");
  tactus_test_window_wait_for_title (window, "TECHMANIA Records");
  tactus_test_window_focus (window, "TECHMANIA Records");
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, "TECHMANIA Records");
  tactus_test_window_kill (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/records/open-for-an-imported-track", test_dialog);

  return g_test_run ();
}
