using System.Linq;

static class Scores
{
    public static int Best(int[] scores)
    {
        return scores.Length == 0 ? 0 : scores.Max();
    }
}
