/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "formats/tja/tactus-tja.h"
#include "play/tactus-scene.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-4)

typedef struct
{
  TactusScene *scene;
  TactusSceneMoment moment;
  GArray *notes;
  guint n_bar_lines;
} View;

static void
view_clear (View *view)
{
  tactus_scene_free (view->scene);
  g_array_unref (view->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

/* At 120 BPM, so that a measure lasts two seconds. */
static View
look (const char *headers, const char *measures, TactusPath path, double time)
{
  g_autofree char *text = g_strconcat ("BPM:120\n", headers, "#START\n", measures, "#END\n", NULL);
  g_autoptr (TactusSong) song = tactus_tja_parse (text, NULL, NULL);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  View view = { tactus_scene_new (map, path),
                .notes = g_array_new (FALSE, FALSE, sizeof (TactusSceneItem)) };

  view.moment = tactus_scene_show (view.scene, time, view.notes, G_MAXUINT);

  for (guint i = view.notes->len; i-- > 0;)
    if (g_array_index (view.notes, TactusSceneItem, i).kind == TACTUS_SCENE_BAR_LINE)
      {
        g_array_remove_index (view.notes, i);
        view.n_bar_lines++;
      }

  return view;
}

typedef struct
{
  const char *name;
  const char *headers;
  const char *measures;
  double time;
  double x; /* of the only note in view; NAN for none */
  double y;
} Place;

static const Place places[] = {
  { "crosses-the-lane-in-four-beats", "", ",\n1,\n", 0.5, 0.75 },
  { "scroll-multiplies", "", ",\n#SCROLL 2\n1,\n", 1, 1 },
  { "head-scroll-starts-it", "HEADSCROLL:0.5\n", ",\n1,\n", 0, 0.5 },
  { "negative-comes-from-the-left", "", ",\n#SCROLL -1\n1,\n", 1, -0.5 },
  { "complex-adds-height", "", ",\n#SCROLL 1-2i\n1,\n", 1, 0.5, -1 },
  { "direction-turns", "", ",\n#DIRECTION 6\n1,\n", 1, -0.5, 0.5 },
  { "own-tempo-sets-speed", "", ",\n#BPMCHANGE 240\n1,\n", 1, 1 },
  { "hbscroll-follows-beats", "#HBSCROLL\n", ",\n#BPMCHANGE 240\n#SCROLL 3\n1,\n", 1, 1.5 },
  { "bmscroll-ignores-scroll", "#BMSCROLL\n", ",\n#BPMCHANGE 240\n#SCROLL 3\n1,\n", 1, 0.5 },
  { "beats-run-before-the-start", "#HBSCROLL\n", "1,\n", -1, 0.5 },
  { "delay-freezes-beats", "#HBSCROLL\n", ",\n#DELAY 5\n01,\n", 4, 0.5 },
  { "sudden-hides", "", ",\n#SUDDEN 1 0.5\n1,\n", 0.9, NAN },
  { "sudden-waits", "", ",\n#SUDDEN 1 0.5\n1,\n", 1.1, 0.25 },
  { "sudden-moves", "", ",\n#SUDDEN 1 0.5\n1,\n", 1.8, 0.1 },
  { "judge-mark-carries-notes", "", "#JPOSSCROLL 2 866 1\n,\n1,\n", 1, 1 },
  { "hit-notes-vanish", "", "1,\n", 0.01, NAN },
  { "far-notes-are-left-out", "", ",\n,\n,\n,\n1,\n", 0, NAN },
  { "balloon-waits-at-the-mark", "", "7008,\n", 1, 0 },
  { "roll-runs-past-the-mark", "", "5008,\n", 0.5, -0.25 },
};

static void
test_place (gconstpointer data)
{
  const Place *place = data;
  g_auto (View) view = look (place->headers, place->measures, TACTUS_PATH_NORMAL, place->time);

  g_assert_cmpuint (view.notes->len, ==, isnan (place->x) ? 0 : 1);
  if (view.notes->len == 0)
    return;

  assert_near (g_array_index (view.notes, TactusSceneItem, 0).x, place->x);
  assert_near (g_array_index (view.notes, TactusSceneItem, 0).y, place->y);
}

static void
test_moment (void)
{
  const char *measures = "#LYRIC one\n1111,\n#GOGOSTART\n#LYRIC two\\nlines\n#BARLINEOFF\n1518,\n";
  g_auto (View) early = look ("", measures, TACTUS_PATH_NORMAL, 0.75);
  g_auto (View) late = look ("", measures, TACTUS_PATH_NORMAL, 2.25);

  g_assert_cmpuint (early.moment.combo, ==, 2);
  g_assert_cmpuint (early.n_bar_lines, ==, 1);
  g_assert_cmpstr (early.moment.lyric, ==, "one");
  g_assert_false (early.moment.gogo);

  g_assert_cmpuint (late.moment.combo, ==, 5);
  assert_near (late.moment.since_hit, 0.25);
  g_assert_cmpstr (late.moment.lyric, ==, "two  lines");
  g_assert_true (late.moment.gogo);
}

static void
test_path (void)
{
  g_auto (View) view = look ("", "#BRANCHSTART p,1,2\n#N\n#SUDDEN 0.1 0\n01,\n#E\n02,\n#M\n03,\n",
                             TACTUS_PATH_EXPERT, 0);

  g_assert_cmpuint (view.notes->len, ==, 1);
  g_assert_cmpint (g_array_index (view.notes, TactusSceneItem, 0).kind, ==, TACTUS_NOTE_KA);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_strconcat ("/scene/", places[i].name, NULL);

      g_test_add_data_func (path, &places[i], test_place);
    }

  g_test_add_func ("/scene/combo-lyrics-gogo-and-bar-lines", test_moment);
  g_test_add_func ("/scene/shows-one-path", test_path);

  return g_test_run ();
}
