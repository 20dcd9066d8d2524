import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.PlayApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.ReplaysApi;
import org.openapitools.client.api.ServerApi;
import org.openapitools.client.model.BotLevel;
import org.openapitools.client.model.Event;
import org.openapitools.client.model.Game;
import org.openapitools.client.model.NewGame;
import org.openapitools.client.model.NewMove;
import org.openapitools.client.model.NewPlayer;
import org.openapitools.client.model.NewSeat;
import org.openapitools.client.model.Offer;
import org.openapitools.client.model.Pick;
import org.openapitools.client.model.Prompt;
import org.openapitools.client.model.ReplayEntry;
import org.openapitools.client.model.Ruleset;

/** Plays every ruleset against a bot, through a client from OpenAPI Generator. Usage: Play URL */
public final class Play {
  private final Random random = new Random();
  private final GamesApi games;
  private final PlayApi moves;
  private final ReplaysApi replays;

  private Play(ApiClient client) {
    games = new GamesApi(client);
    moves = new PlayApi(client);
    replays = new ReplaysApi(client);
  }

  public static void main(String[] arguments) throws ApiException, InterruptedException {
    ApiClient client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    String token = new PlayersApi(client).createPlayer(new NewPlayer().name("Java")).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    Play player = new Play(client);
    for (Ruleset ruleset : new ServerApi(client).listRulesets(null, null).getItems()) {
      player.play(ruleset);
    }
  }

  private void play(Ruleset ruleset) throws ApiException, InterruptedException {
    NewGame request = new NewGame().ruleset(ruleset.getId());
    request.addSeatsItem(new NewSeat().kind(NewSeat.KindEnum.ME));
    while (request.getSeats().size() < Math.min(ruleset.getMaxSeats(), 5)) {
      request.addSeatsItem(new NewSeat().kind(NewSeat.KindEnum.BOT).level(BotLevel.EASY));
    }
    Game game = games.createGame(request, null);

    while (game.getOutcome() == null) {
      if (game.getPrompt() == null) {
        // An app would follow the game's stream instead.
        Thread.sleep(20);
      } else {
        answer(game, game.getPrompt());
      }
      game = games.getGame(game.getId(), null, null, null, null);
    }

    List<Event> events = games.listEvents(game.getId(), null, null, null, null, null).getItems();
    List<ReplayEntry> entries = replays.getReplay(game.getId(), null).getEntries();
    String lastHead = entries.get(entries.size() - 1).getHead();
    if (events.get(0).getSeq() != 0 || !lastHead.equals(game.getHead())) {
      throw new IllegalStateException("the events or the replay are not this game's");
    }
    String reason = game.getOutcome().getReason();
    System.out.printf("%s: %s after %d entries%n", ruleset.getId(), reason, game.getSeq());
  }

  private void answer(Game game, Prompt prompt) throws ApiException {
    Map<String, Object> move = buildMove(oneOf(prompt.getOffers()));
    try {
      moves.makeMove(game.getId(), new NewMove().prompt(prompt.getId()).move(move));
    } catch (ApiException refusal) {
      // With 409, another seat has got in first.
      if (refusal.getCode() != 409) {
        throw refusal;
      }
    }
  }

  /** An app would show each pick as a choice. */
  private Map<String, Object> buildMove(Offer offer) {
    Map<String, Object> move = new HashMap<>(offer.getMove());
    for (Pick pick : offer.getPicks()) {
      if (pick.getMin() == null) {
        move.put(pick.getField(), oneOf(pick.getFrom()));
      } else {
        List<Object> values = new ArrayList<>(pick.getFrom());
        Collections.shuffle(values, random);
        int count = pick.getMin() + random.nextInt(pick.getMax() - pick.getMin() + 1);
        move.put(pick.getField(), values.subList(0, count));
      }
    }
    return move;
  }

  private <T> T oneOf(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }
}
