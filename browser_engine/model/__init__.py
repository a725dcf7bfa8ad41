"""The words that everything else uses: positions, boards, pieces, moves and endings."""
