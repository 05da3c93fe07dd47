"""Passing a game on to somebody else."""

from game.base.scene import Scene


def share_game(scene: Scene) -> None:
    scene.stack.close_dialogs()
    controller = scene.controller
    is_today = controller.game.day == controller.profile.today_number
    scene.context.host.share("", "daily" if is_today else f"deal={controller.session.start.number}")
