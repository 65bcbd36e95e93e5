/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-field.h"

#define SONG(measures) "TITLE:Drums\nBPM:120\n#START\n" measures "#END\n"
#define ROW_BREADTH 22

static void
test_dragging (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  TactusTestField field;
  int tempo;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "drums.tja", SONG ("0\n#SCROLL 2 //a\n111,\n1,\n"));
  tactus_test_window_start (window, path);
  field = tactus_test_field_find (window, FALSE);
  tempo = field.end + ROW_BREADTH / 2;

  tactus_test_field_drag (&field, window, 1, tempo + ROW_BREADTH, 3, tempo + ROW_BREADTH);
  tactus_test_window_save (window, "Drums", path, "11\n#SCROLL 2 //a\n1,\n1,\n");

  tactus_test_field_drag (&field, window, 0, tempo + 2 * ROW_BREADTH, 2, tempo + 2 * ROW_BREADTH);
  tactus_test_window_save (window, "Drums", path, "1\n#GOGOEND\n1\n#SCROLL");

  tactus_test_field_drag (&field, window, 2, tempo + 2 * ROW_BREADTH, 4, tempo + 2 * ROW_BREADTH);
  tactus_test_window_save (window, "Drums", path,
                           SONG ("#GOGOSTART\n0\n11\n#SCROLL 2 //a\n1,\n#GOGOEND\n1,\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/events/drags-are-saved", test_dragging);

  return g_test_run ();
}
